#pragma once

#include "query/query.h"

namespace emberglass {

/// A function, and the change that is charged to it.
struct Place {
    LabelId function = 0;
    Evidence evidence = {};
    bool isClear = false; ///< Sampling noise does not explain it, although many places were looked at.
    std::optional<LabelId> formerName = {};
    std::optional<LabelId> callee = {}; ///< That takes the most of the change. None if the function itself does.
    size_t furtherCallees = 0; ///< That changed the same way. 0 if `callee` takes at least two thirds.
};

/// Where growth and shrinkage enter a comparison. Each stack is charged to one function, so each change is told once:
///
///     main › handle › validate › regexp.MustCompile › regexp.compile › runtime.mallocgc
///                     ^ the last of the user's own    ^ its callee is regexp.MustCompile
///
/// A stack with none of the user's code goes to its last function of a library. One that is all runtime goes to where
/// its thread's work branches out.
struct ChangeReport {
    bool wholeIsClear = false;
    std::vector<Place> places; ///< Those that changed: the clear ones first, and each kind by size.
    std::vector<Place> selves; ///< The same for each function's self weight.

    /// The first of the clear ones.
    [[nodiscard]] std::span<const Place> clearPlaces(size_t most) const;
};

/// A change in the total is clear beyond this many standard deviations, which chance gives in 1 of 200 pairs of runs.
constexpr double leastClarityOfWhole = 2.58;

/// Of a result that is no comparison: the place that takes the most weight. Nothing if the view is empty.
[[nodiscard]] std::optional<Place> heaviestPlace(const Result& result, const std::stop_token& stop = {});

[[nodiscard]] ChangeReport findChanges(const Result& comparison, const std::stop_token& stop = {});

} // namespace emberglass
