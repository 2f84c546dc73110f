#pragma once

#include "base/growinglist.h"
#include "base/hashing.h"

namespace emberglass {

/// Gives equal items one id, where each holds a small `key` that most have to themselves, as a function does its name.
/// The first item of each key is found by position, which in a large profile spares a trip to memory.
template <typename Item, typename ItemId>
class KeyedIndex {
public:
    /// `itemAt(id)` is an earlier item, and `append()` stores this one and returns its id.
    template <typename ItemAt, typename Append>
    ItemId intern(const Item& item, uint32_t key, const ItemAt& itemAt, const Append& append)
    {
        if (key >= m_firstIds.size())
            m_firstIds.resize(size_t(key) + 1, none);
        ItemId& first = m_firstIds[key];
        if (first == none)
            return first = append();
        return itemAt(first) == item ? first : cached(m_laterIds, item, append);
    }

    ItemId intern(GrowingList<Item, ItemId>& table, const Item& item, uint32_t key)
    {
        return intern(item, key, [&](ItemId id) { return table[id]; }, [&] { return table.append(item); });
    }

    void forgetFrom(size_t firstId)
    {
        std::ranges::replace_if(m_firstIds, [&](ItemId id) { return id >= firstId; }, none);
        erase_if(m_laterIds, [&](const auto& entry) { return entry.second >= firstId; });
    }

private:
    static constexpr auto none = ItemId(~uint32_t(0));

    std::vector<ItemId> m_firstIds;
    HashMap<Item, ItemId> m_laterIds;
};

} // namespace emberglass
