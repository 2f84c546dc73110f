#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace emberglass {

[[nodiscard]] void* allocateBulk(size_t bytes);
void releaseBulk(void* memory, size_t bytes) noexcept;

/// For the large arrays of a profile: it asks for huge pages, which saves most of the time that first touching them
/// takes, and `resize(n)` leaves new items unset.
template <typename T>
struct BulkAllocator {
    using value_type = T;

    BulkAllocator() = default;
    template <typename Other>
    BulkAllocator(const BulkAllocator<Other>& /*other*/)
    {
    }

    T* allocate(size_t count) { return static_cast<T*>(allocateBulk(count * sizeof(T))); }
    void deallocate(T* items, size_t count) noexcept { releaseBulk(items, count * sizeof(T)); }
    template <typename Item>
    void construct(Item* item)
    {
        ::new (static_cast<void*>(item)) Item;
    }
    bool operator==(const BulkAllocator&) const = default;
};

template <typename T>
using Buffer = std::vector<T, BulkAllocator<T>>;

} // namespace emberglass
