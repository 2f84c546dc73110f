#pragma once

#include "base/buffer.h"
#include "base/hashing.h"
#include "base/hashslots.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <span>

namespace emberglass {

/// Storage whose runs never move, so that a span into it stays valid while it grows. Copies share the runs.
template <typename T>
class Arena {
public:
    Arena() = default;
    Arena(const Arena& other)
        : m_pages(other.m_pages)
    {
    }
    Arena(Arena&& other) noexcept
        : m_pages(std::move(other.m_pages))
        , m_free(std::exchange(other.m_free, {}))
    {
    }
    Arena& operator=(Arena other) noexcept
    {
        m_pages.swap(other.m_pages);
        m_free = other.m_free;
        return *this;
    }
    ~Arena() = default;

    /// At least `count` items, from whose start the next allocations are taken for as long as they fit.
    std::span<T> room(size_t count)
    {
        if (count > m_free.size()) {
            constexpr size_t firstPageBytes = 16 << 10;
            constexpr size_t doublings = 7;
            const size_t pageSize = (firstPageBytes << std::min(m_pages.size(), doublings)) / sizeof(T);
            m_free = *m_pages.emplace_back(std::make_shared<Buffer<T>>(std::max(count, pageSize)));
        }
        return m_free;
    }

    std::span<T> allocate(size_t count)
    {
        const std::span<T> free = room(count);
        m_free = free.subspan(count);
        return free.first(count);
    }

    std::span<const T> store(std::span<const T> run)
    {
        const std::span<T> place = allocate(run.size());
        std::ranges::copy(run, place.begin());
        return place;
    }

    void share(const Arena& other) { m_pages.insert(m_pages.end(), other.m_pages.begin(), other.m_pages.end()); }

private:
    std::vector<std::shared_ptr<Buffer<T>>> m_pages;
    std::span<T> m_free;
};

/// Numbered runs of plain items: the characters of texts, the frames of locations, the locations of stacks.
template <typename T>
class RunTable {
public:
    uint32_t append(std::span<const T> run) { return adopt(m_arena.store(run)); }
    /// For a run that lies in another arena, which must be shared with `keep` in the end.
    uint32_t adopt(std::span<const T> run)
    {
        m_runs.push_back(run);
        return uint32_t(m_runs.size() - 1);
    }
    void keep(const Arena<T>& arena) { m_arena.share(arena); }
    void truncate(size_t count) { m_runs.resize(count); }
    void prefetchPlace(uint32_t id) const { fetchEarly(&m_runs[id]); }
    [[nodiscard]] std::span<const T> operator[](uint32_t id) const { return m_runs[id]; }
    [[nodiscard]] size_t size() const { return m_runs.size(); }

private:
    Arena<T> m_arena;
    Buffer<std::span<const T>> m_runs;
};

template <typename T>
    requires std::has_unique_object_representations_v<T>
[[nodiscard]] bool haveEqualBytes(std::span<const T> first, std::span<const T> second)
{
    return first.size() == second.size()
        && (first.empty() || std::memcmp(first.data(), second.data(), first.size_bytes()) == 0);
}

/// Gives equal runs one id in a RunTable. It is apart from the table so that it can be dropped once that is complete.
template <typename T>
class RunIndex {
public:
    [[nodiscard]] static uint64_t hashOf(std::span<const T> run) { return XXH3_64bits(run.data(), run.size_bytes()); }

    /// A new run gets the id `table.size()`.
    uint32_t intern(RunTable<T>& table, std::span<const T> run, uint64_t hash)
    {
        if (const uint32_t* known = m_ids.find(hash, [&](uint32_t id) { return haveEqualBytes(run, table[id]); }))
            return *known;
        const uint32_t id = table.append(run);
        m_ids.insert(hash, id);
        return id;
    }
    uint32_t intern(RunTable<T>& table, std::span<const T> run) { return intern(table, run, hashOf(run)); }
    void forgetFrom(size_t firstId) { m_ids.forgetFrom(uint32_t(firstId)); }

private:
    HashSlots<uint32_t> m_ids;
};

class TextTable : public RunTable<char> {
public:
    [[nodiscard]] std::string_view operator[](uint32_t id) const
    {
        const std::span<const char> text = RunTable::operator[](id);
        return {text.data(), text.size()};
    }
};

} // namespace emberglass
