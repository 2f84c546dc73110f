#pragma once

#include "base/runtable.h"

namespace emberglass {

/// A worker's cache from text that is about to be overwritten to what it stands for.
template <typename Meaning>
class TextCache {
public:
    struct Key {
        Key(std::string_view keyText)
            : text(keyText)
            , hash(ByteHash()(keyText))
        {
        }

        std::string_view text;
        uint64_t hash;
    };
    /// Its text lies right behind it, so that one trip to memory fetches both.
    struct Entry {
        size_t length;
        Meaning meaning;

        [[nodiscard]] std::string_view text() const { return {reinterpret_cast<const char*>(this + 1), length}; }
    };

    /// Fetches the entries of many keys at once.
    void prefetchAll(std::span<const Key> keys) const
    {
        for (const Key& key : keys)
            m_entries.prefetchSlot(key.hash);
        for (const Key& key : keys) {
            if (Entry* const* likely = m_entries.guess(key.hash))
                fetchEarly(*likely, sizeof(Entry) + key.text.size());
        }
    }
    [[nodiscard]] Entry* find(const Key& key) const
    {
        Entry* const* found = m_entries.find(key.hash, [&](const Entry* entry) { return entry->text() == key.text; });
        return found ? *found : nullptr;
    }
    Entry* insert(const Key& key, Meaning meaning)
    {
        const size_t words = (sizeof(Entry) + key.text.size() + sizeof(uint64_t) - 1) / sizeof(uint64_t);
        auto* entry = new (m_storage.allocate(words).data()) Entry{key.text.size(), meaning};
        key.text.copy(reinterpret_cast<char*>(entry + 1), key.text.size());
        m_entries.insert(key.hash, entry);
        return entry;
    }

private:
    Arena<uint64_t> m_storage;
    HashSlots<Entry*> m_entries;
};

} // namespace emberglass
