#pragma once

#include "base/growinglist.h"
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

/// Numbered runs of plain items: the characters of texts, the frames of locations, the locations of stacks. A copy is
/// cheap, and stays as it was while the table grows.
template <typename T, typename RunId = uint32_t>
class RunTable {
public:
    RunId append(std::span<const T> run) { return adopt(m_arena.store(run)); }
    /// For a run that lies in another arena, which must be shared with `keep` in the end.
    RunId adopt(std::span<const T> run) { return m_runs.append(run); }
    void keep(const Arena<T>& arena) { m_arena.share(arena); }
    void truncate(size_t count) { m_runs.truncate(count); }
    void prefetchPlace(RunId id) const { fetchEarly(&m_runs[id]); }
    [[nodiscard]] std::span<const T> operator[](RunId id) const { return m_runs[id]; }
    [[nodiscard]] size_t size() const { return m_runs.size(); }

private:
    Arena<T> m_arena;
    GrowingList<std::span<const T>, RunId> m_runs;
};

template <typename T>
    requires std::has_unique_object_representations_v<T>
[[nodiscard]] bool haveEqualBytes(std::span<const T> first, std::span<const T> second)
{
    return first.size() == second.size()
        && (first.empty() || std::memcmp(first.data(), second.data(), first.size_bytes()) == 0);
}

/// Gives equal runs one id in a RunTable. It is apart from the table so that it can be dropped once that is complete.
template <typename T, typename RunId = uint32_t>
class RunIndex {
public:
    using Table = RunTable<T, RunId>;

    RunIndex() = default;
    /// For a table that has runs already.
    explicit RunIndex(const Table& table)
    {
        for (RunId id = 0; id < table.size(); ++id)
            m_ids.insert(hashOf(table[id]), id);
    }

    [[nodiscard]] static uint64_t hashOf(std::span<const T> run) { return XXH3_64bits(run.data(), run.size_bytes()); }

    /// A new run gets the id `table.size()`.
    RunId intern(Table& table, std::span<const T> run, uint64_t hash)
    {
        if (const RunId* known = m_ids.find(hash, [&](RunId id) { return haveEqualBytes(run, table[id]); }))
            return *known;
        const RunId id = table.append(run);
        m_ids.insert(hash, id);
        return id;
    }
    RunId intern(Table& table, std::span<const T> run) { return intern(table, run, hashOf(run)); }
    void forgetFrom(size_t firstId) { m_ids.forgetFrom(RunId(firstId)); }

private:
    HashSlots<RunId> m_ids;
};

} // namespace emberglass
