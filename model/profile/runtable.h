#pragma once

#include "profile/buffer.h"
#include "profile/hashing.h"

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

    std::span<T> allocate(size_t count)
    {
        if (count > m_free.size()) {
            constexpr size_t firstPageBytes = 16 << 10;
            constexpr size_t doublings = 7;
            const size_t pageSize = (firstPageBytes << std::min(m_pages.size(), doublings)) / sizeof(T);
            m_free = *m_pages.emplace_back(std::make_shared<Buffer<T>>(std::max(count, pageSize)));
        }
        return std::exchange(m_free, m_free.subspan(count)).first(count);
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
    uint32_t append(std::span<const T> run)
    {
        m_runs.push_back(m_arena.store(run));
        return uint32_t(m_runs.size() - 1);
    }
    /// Shares the runs of `part`, under the ids given for them.
    void adopt(const RunTable& part, std::span<const uint32_t> ids)
    {
        m_arena.share(part.m_arena);
        if (!ids.empty())
            m_runs.resize(std::max<size_t>(m_runs.size(), std::ranges::max(ids) + 1));
        for (size_t run = 0; run < ids.size(); ++run)
            m_runs[ids[run]] = part.m_runs[run];
    }
    [[nodiscard]] std::span<const T> operator[](uint32_t id) const { return m_runs[id]; }
    [[nodiscard]] size_t size() const { return m_runs.size(); }

private:
    Arena<T> m_arena;
    Buffer<std::span<const T>> m_runs;
};

/// Gives equal runs one id in a RunTable. It is apart from the table so that it can be dropped once that is complete.
template <typename T>
class RunIndex {
    static_assert(std::has_unique_object_representations_v<T>, "runs are compared as bytes");

public:
    /// `tag` tells apart runs whose items are equal.
    [[nodiscard]] static uint64_t hashOf(std::span<const T> run, uint64_t tag = 0)
    {
        return XXH3_64bits(run.data(), run.size_bytes()) + tag;
    }

    /// A new run gets the id `table.size()`.
    uint32_t intern(RunTable<T>& table, std::span<const T> run, uint64_t hash)
    {
        if (const auto found = m_entries.find(Probe{table, run, uint32_t(hash)}); found != m_entries.end())
            return found->id;
        const uint32_t id = table.append(run);
        m_entries.insert({uint32_t(hash), id});
        return id;
    }
    uint32_t intern(RunTable<T>& table, std::span<const T> run) { return intern(table, run, hashOf(run)); }

private:
    struct Entry {
        uint32_t hash;
        uint32_t id;

        bool operator==(const Entry&) const = default;
    };
    struct Probe {
        const RunTable<T>& table;
        std::span<const T> run;
        uint32_t hash;

        bool operator==(const Entry& entry) const
        {
            return hash == entry.hash && run.size() == table[entry.id].size()
                && (run.empty() || std::memcmp(run.data(), table[entry.id].data(), run.size_bytes()) == 0);
        }
    };
    struct StoredHash {
        using is_avalanching = void;
        using is_transparent = void;
        size_t operator()(const auto& key) const { return size_t(key.hash) * 0x100000001; }
    };
    boost::unordered_flat_set<Entry, StoredHash, std::equal_to<>> m_entries;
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
