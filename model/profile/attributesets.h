#pragma once

#include "profile/builder.h"

namespace emberglass {

struct KeyValue {
    StringId key = 0;
    StringId unit = 0;
    Value value;
};

/// Turns the free key-value lists of a format into columns. Each event holds only the code of its list.
class AttributeSets {
public:
    /// What a key that repeats in one list means.
    enum class Repeats { FirstWins, AreFurtherValues };

    explicit AttributeSets(Repeats repeats = Repeats::FirstWins)
        : m_repeats(repeats)
    {
    }

    /// Returns the code of the list.
    uint32_t add(std::span<const KeyValue> pairs);
    /// Adds a column for each key to a type of one block, whose events have `codes`.
    void addColumnsTo(EventType& type, Codes codes, ProfileBuilder& builder) const;

private:
    struct Pair {
        StringId key;
        StringId unit;
        uint64_t kind;
        Cell cell;
    };
    Repeats m_repeats;
    RunTable<Pair> m_sets;
    RunIndex<Pair> m_index;
    std::vector<Pair> m_scratch;
};

} // namespace emberglass
