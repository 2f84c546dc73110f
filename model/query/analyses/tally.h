#pragma once

#include "base/parallel.h"
#include "query/analyses/membership.h"

namespace emberglass {

/// The events of one side of a result that the transforms keep, and which of them pass through a frame.
struct EventScope {
    EventScope(const Result& result, const EventMaskPtr& eventMask, const FrameSelection& frame,
               const std::stop_token& stop, size_t side = 0)
        : mask(eventMask)
        , runs(eventRuns(*result.sides[side], mask))
        , members(classifyBuckets(result, frame, side, stop))
    {
    }

    /// Calls `visit(row, passesThroughFrame)`.
    template <typename Visit>
    void forEachIn(const EventRun& run, Visit&& visit) const
    {
        for (size_t row = run.begin; row < run.end; ++row) {
            const Membership member = members[run.buckets[row]];
            if (run.isSelected(row) && member != Membership::LeftOut)
                visit(row, member == Membership::Selected);
        }
    }

    EventMaskPtr mask;
    std::vector<EventRun> runs;
    std::vector<Membership> members;
};

/// Widths add up absolute weights, and so does all that is drawn beside them.
struct Tally {
    double weight = 0;
    double selectedWeight = 0;
    size_t count = 0;

    void add(int64_t eventWeight, bool isSelected)
    {
        weight += std::abs(double(eventWeight));
        selectedWeight += isSelected ? std::abs(double(eventWeight)) : 0;
        ++count;
    }
    Tally& operator+=(const Tally& other)
    {
        weight += other.weight;
        selectedWeight += other.selectedWeight;
        count += other.count;
        return *this;
    }
};

struct ValueTally : Tally {
    std::optional<Cell> value;
    double baselineWeight = 0;
    size_t side = 0; ///< Whose attribute and strings `value` goes with. 1 only if the baseline alone has it.
};

/// What to multiply the baseline's raw weights by, to draw them beside the others: it converts their unit and, where
/// shares are compared, gives them the same total.
[[nodiscard]] double baselineInTermsOfAfter(const Result& comparison);

/// An entry for each value of an attribute, and one for its absence; the heaviest first. Nothing if the attribute is
/// a number with so many values that a list of them would tell nothing. One past the type's attributes is absent
/// in all events.
[[nodiscard]] std::optional<std::vector<ValueTally>> tallyValues(const EventScope& scope, const EventType& type,
                                                                 size_t attribute, const std::stop_token& stop);

} // namespace emberglass
