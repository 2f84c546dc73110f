#pragma once

#include "base/keyedindex.h"

namespace emberglass {

/// Like `cached`, for items that hold a small `key` which most have to themselves. KeyedIndex says why that is quicker.
template <typename Item, typename Value>
class KeyedCache {
public:
    template <typename Make>
    Value operator()(const Item& item, uint32_t key, const Make& make)
    {
        const auto itemAt = [&](uint32_t id) { return m_entries[id].first; };
        const auto append = [&] {
            m_entries.emplace_back(item, make());
            return uint32_t(m_entries.size() - 1);
        };
        const uint32_t id = m_ids.intern(item, key, itemAt, append);
        return m_entries[id].second;
    }

private:
    Buffer<std::pair<Item, Value>> m_entries;
    KeyedIndex<Item> m_ids;
};

} // namespace emberglass
