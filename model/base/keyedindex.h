#pragma once

#include "base/hashing.h"

namespace emberglass {

/// Gives equal items one id, where each holds a small `key` that most have to themselves, as a function does its name.
/// The first item of each key is found by position, which in a large profile spares a trip to memory.
template <typename Item>
class KeyedIndex {
public:
    /// `itemAt(id)` is an earlier item, and `append()` stores this one and returns its id.
    template <typename ItemAt, typename Append>
    uint32_t intern(const Item& item, uint32_t key, const ItemAt& itemAt, const Append& append)
    {
        if (key >= m_firstIds.size())
            m_firstIds.resize(size_t(key) + 1, none);
        uint32_t& first = m_firstIds[key];
        if (first == none)
            return first = append();
        return itemAt(first) == item ? first : cached(m_laterIds, item, append);
    }

    uint32_t intern(std::vector<Item>& table, const Item& item, uint32_t key)
    {
        const auto append = [&] {
            table.push_back(item);
            return uint32_t(table.size() - 1);
        };
        return intern(item, key, [&](uint32_t id) { return table[id]; }, append);
    }

    void forgetFrom(size_t firstId)
    {
        std::ranges::replace_if(m_firstIds, [&](uint32_t id) { return id >= firstId; }, none);
        erase_if(m_laterIds, [&](const auto& entry) { return entry.second >= firstId; });
    }

private:
    static constexpr uint32_t none = ~uint32_t(0);

    std::vector<uint32_t> m_firstIds;
    HashMap<Item, uint32_t> m_laterIds;
};

} // namespace emberglass
