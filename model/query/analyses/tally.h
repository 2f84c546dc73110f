#pragma once

#include "base/parallel.h"
#include "query/analyses/membership.h"

namespace emberglass {

/// The events of a result's selection that the transforms keep, and which of them pass through a frame.
struct EventScope {
    EventScope(const Result& result, const EventMaskPtr& eventMask, const FrameSelection& frame,
               const std::stop_token& stop)
        : mask(eventMask)
        , runs(eventRuns(result.events(), mask))
        , members(classifyBuckets(result, frame, 0, stop))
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
};

/// An entry for each value of an attribute, and one for its absence; the heaviest first. Nothing if the attribute is
/// a number with so many values that a list of them would tell nothing.
[[nodiscard]] std::optional<std::vector<ValueTally>> tallyValues(const EventScope& scope, const EventType& type,
                                                                 size_t attribute, const std::stop_token& stop);

} // namespace emberglass
