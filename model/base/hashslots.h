#pragma once

#include "base/buffer.h"
#include "base/prefetch.h"

#include <algorithm>
#include <cstdint>

namespace emberglass {

/// A hash set of handles to things that are kept elsewhere. Unlike the library's, it lets a caller fetch the memory of
/// many lookups at once, which is most of their cost in a large profile.
template <typename Handle>
class HashSlots {
public:
    void prefetchSlot(uint64_t hash) const
    {
        if (!m_slots.empty())
            fetchEarly(&m_slots[hash & (m_slots.size() - 1)]);
    }

    /// The first handle of that hash that `isWanted` accepts, or null.
    template <typename IsWanted>
    [[nodiscard]] const Handle* find(uint64_t hash, const IsWanted& isWanted) const
    {
        const size_t mask = m_slots.size() - 1;
        for (size_t at = hash & mask; m_count > 0 && m_slots[at].mark != 0; at = (at + 1) & mask) {
            if (m_slots[at].mark == markOf(hash) && isWanted(m_slots[at].handle))
                return &m_slots[at].handle;
        }
        return nullptr;
    }
    /// What a lookup will most likely give.
    [[nodiscard]] const Handle* guess(uint64_t hash) const
    {
        return find(hash, [](const Handle&) { return true; });
    }

    void insert(uint64_t hash, Handle handle)
    {
        if (8 * m_count >= 5 * m_slots.size()) {
            Buffer<Slot> larger(std::max<size_t>(16, 2 * m_slots.size()));
            for (const Slot& slot : std::exchange(m_slots, std::move(larger))) {
                if (slot.mark != 0)
                    place(slot);
            }
        }
        place({markOf(hash), handle});
        ++m_count;
    }

    /// Removes `first` and all greater handles.
    void forgetFrom(Handle first)
    {
        m_count = 0;
        for (const Slot& slot : std::exchange(m_slots, Buffer<Slot>(m_slots.size()))) {
            if (slot.mark != 0 && slot.handle < first) {
                place(slot);
                ++m_count;
            }
        }
    }

private:
    struct Slot {
        uint32_t mark = 0; ///< The low bits of the hash, or 0 if the slot is free.
        Handle handle = {};
    };

    static uint32_t markOf(uint64_t hash) { return uint32_t(hash) | 1U << 31; }

    void place(const Slot& slot)
    {
        const size_t mask = m_slots.size() - 1;
        size_t at = slot.mark & mask;
        while (m_slots[at].mark != 0)
            at = (at + 1) & mask;
        m_slots[at] = slot;
    }

    Buffer<Slot> m_slots;
    size_t m_count = 0;
};

} // namespace emberglass
