#pragma once

#include "query/analyses/tally.h"

namespace emberglass {

struct HistogramBin {
    double weight = 0;
    size_t count = 0;
    size_t keptCount = 0; ///< Of its events, those that pass the whole filter.
    Cell least = 0; ///< Values that occur, so that a range of bins is an exact filter.
    Cell greatest = 0;
    double baselineWeight = 0; ///< As large as it would be in `weight`.
};

/// How a result's weight spreads over one attribute. It follows every filter but those on the attribute itself, so
/// that the values which a click left out can still be seen and clicked.
struct Distribution {
    Attribute attribute;
    std::optional<Attribute> baselineAttribute; ///< In a comparison, if the baseline has it too.
    std::vector<ValueTally> values; ///< Empty for a number with very many values.
    HashSet<Cell> keptValues; ///< Those that pass the whole filter.
    bool keepsAbsent = false;
    bool isFiltered = false;
    std::vector<HistogramBin> bins; ///< Empty unless it is a number.
    bool isLogarithmic = false;

    [[nodiscard]] const Attribute& attributeOf(const ValueTally& tally) const
    {
        return tally.side == 0 ? attribute : *baselineAttribute;
    }
    [[nodiscard]] bool keeps(const std::optional<Cell>& value) const
    {
        return !isFiltered || (value ? keptValues.contains(*value) : keepsAbsent);
    }
};

[[nodiscard]] Distribution distributionOf(const Result& result, const std::string& key,
                                          const std::stop_token& stop = {});

/// A number whose order is that of the attribute's values. Not for text.
[[nodiscard]] uint64_t orderOf(ValueKind kind, Cell cell);

} // namespace emberglass
