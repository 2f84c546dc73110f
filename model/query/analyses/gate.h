#pragma once

#include "query/analyses/changes.h"

namespace emberglass {

/// Whether a comparison shows a regression: a growth that is above a limit, and that sampling noise does not explain.
struct GateVerdict {
    enum class Outcome { Passed, TooFewSamples, Failed };

    double limitPercent = 0; ///< Of the baseline's total.
    Outcome outcome = Outcome::Passed;
    bool wholeGrew = false;
    std::vector<Place> grownPlaces = {};
    std::vector<Place> grownSelves = {}; ///< Only functions that are not among the places or their callees.
    double leastClearGrowth = 0; ///< Of the whole, as a part of the baseline's total. 0 for exact weights.
};

/// Throws a UsageError if a side is empty or the two measure different things, since then no verdict is sound.
[[nodiscard]] GateVerdict judgeGrowth(const Result& comparison, const ChangeReport& changes, double limitPercent);

} // namespace emberglass
