#pragma once

#include "base/buffer.h"

#include <algorithm>
#include <atomic>
#include <memory>

namespace emberglass {

/// A list whose copies cost nothing, and stay as they were while it grows. It is what makes a snapshot cheap.
///
///     storage   a b c d e . . .
///     earlier   a b c               a copy is the shared storage and a size
///     later     a b c d e           the first copy to append takes the next place; any other moves out first
///
/// Threads may read, copy and append to different copies at once.
template <typename T, typename Index = size_t>
class GrowingList {
public:
    GrowingList() = default;
    GrowingList(const GrowingList&) = default;
    GrowingList(GrowingList&& other) noexcept { swap(other); }
    GrowingList& operator=(GrowingList other) noexcept
    {
        swap(other);
        return *this;
    }
    ~GrowingList() = default;

    [[nodiscard]] size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] const T* data() const { return m_items; }
    [[nodiscard]] const T* begin() const { return m_items; }
    [[nodiscard]] const T* end() const { return m_items + m_size; }
    [[nodiscard]] const T& operator[](Index index) const { return m_items[size_t(index)]; }

    /// Returns its position.
    Index append(T item)
    {
        makeRoom(1);
        m_storage->items.push_back(std::move(item));
        return Index(m_size++);
    }

    void appendAll(std::vector<T> items)
    {
        if (items.empty())
            return;
        makeRoom(items.size());
        std::ranges::move(items, std::back_inserter(m_storage->items));
        m_size += items.size();
    }

    /// Copies the whole list first if it is shared. The reference holds until the list is copied or grows.
    [[nodiscard]] T& edit(Index index)
    {
        if (m_storage.use_count() > 1)
            moveOut(m_size);
        return m_items[size_t(index)];
    }

    void truncate(size_t size) { m_size = std::min(m_size, size); }

private:
    struct Storage {
        Buffer<T> items; ///< Never beyond the capacity that it starts with, so nothing in it moves.
        std::atomic<size_t> taken = 0;
    };

    void makeRoom(size_t count)
    {
        size_t end = m_size;
        if (m_size + count <= m_capacity && m_storage->taken.compare_exchange_strong(end, m_size + count)) [[likely]]
            return;
        moveOut(std::max(2 * m_size, m_size + count));
        m_storage->taken += count;
    }

    void moveOut(size_t capacity)
    {
        auto own = std::make_shared<Storage>();
        own->items.reserve(capacity);
        own->items.assign(begin(), end());
        own->taken = m_size;
        m_items = own->items.data();
        m_capacity = capacity;
        m_storage = std::move(own);
    }

    void swap(GrowingList& other) noexcept
    {
        m_storage.swap(other.m_storage);
        std::swap(m_items, other.m_items);
        std::swap(m_size, other.m_size);
        std::swap(m_capacity, other.m_capacity);
    }

    std::shared_ptr<Storage> m_storage;
    T* m_items = nullptr;
    size_t m_size = 0;
    size_t m_capacity = 0;
};

/// A number that no other call gives. It marks data, so that work on it can be recognised later.
[[nodiscard]] inline uint64_t newSerialNumber()
{
    static std::atomic<uint64_t> last = 0;
    return ++last;
}

} // namespace emberglass
