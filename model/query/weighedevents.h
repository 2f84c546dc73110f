#pragma once

#include "profile/spans.h"
#include "query/buckets.h"
#include "query/eventmask.h"

#include <functional>

namespace emberglass {

struct Measure {
    std::string name;
    std::string unit = {};
    int scale = 0;
    std::optional<size_t> column = {}; ///< None when each event weighs 1.
    Meaning meaning = {};

    /// For people, of a raw weight: "533 ms".
    [[nodiscard]] QString text(double weight) const;
};

/// A choice of events, applied to a profile. A comparison has two.
struct WeighedEvents {
    ProfilePtr profile;
    const EventType* type = nullptr;
    EventChoice choice; ///< With its type and measure filled in.
    Measure measure;
    SortedEvents sorted;
    EventMaskPtr whereMask; ///< Without the time range.
    EventMaskPtr rangeMask; ///< With it.
    EventMaskPtr mask; ///< Of those, the events that count: of snapshots and levels, only the latest.
    Buffer<int64_t> bucketWeights;
    Buffer<int64_t> bucketSamples; ///< What those are estimated from. Empty if they are no estimates.
    int64_t magnitude = 0; ///< The absolute weights of the events that count.
    double wholeMagnitude = 0; ///< Those of all the type's events, or 0 if they do not add up.
    int64_t sampleCount = 0;

    [[nodiscard]] const Buckets& buckets() const { return *sorted.buckets; }
};

/// Some of a block's rows, with what a loop over them needs.
struct EventRun {
    const EventBlock* block = nullptr;
    uint32_t blockIndex = 0;
    size_t begin = 0;
    size_t end = 0;
    const BucketId* buckets = nullptr;
    const uint8_t* selected = nullptr;
    const int64_t* weights = nullptr;
    const uint32_t* weightCodes = nullptr;
    size_t weightStride = 0;
    const Column* lengths = nullptr; ///< Null unless the events are spans.
    bool isSpread = false; ///< The weights are spread over those. A count of events, or a reading, is not.
    bool isCut = false; ///< The events are spans, and only their part from `from` up to `to` counts.
    int64_t from = noTime;
    int64_t to = std::numeric_limits<int64_t>::max();

    [[nodiscard]] bool isSelected(size_t row) const { return !selected || selected[row]; }
    /// Whatever the time range.
    [[nodiscard]] int64_t wholeWeight(size_t row) const
    {
        return weights[weightCodes ? weightCodes[row] : row * weightStride];
    }
    /// Of any amount that belongs to the event.
    [[nodiscard]] int64_t partInRange(int64_t amount, size_t row) const
    {
        return isCut ? partWithin(amount, block->timeAt(row), lengths->weightAt(row), from, to) : amount;
    }
    [[nodiscard]] int64_t weight(size_t row) const
    {
        return isSpread ? partInRange(wholeWeight(row), row) : wholeWeight(row);
    }
};

/// All of a side's events, in order, in runs of a size that suits one task.
[[nodiscard]] std::vector<EventRun> eventRuns(const WeighedEvents& side, const EventMaskPtr& mask);

/// The type and the measure that a choice names, or the natural ones. They throw a UsageError.
[[nodiscard]] const EventType& resolveType(const Profile& profile, const std::string& name);
/// With no type named, the first that has the choice's measure, or that of a landmark which its filter asks for.
[[nodiscard]] const EventType& resolveType(const Profile& profile, const EventChoice& choice);
[[nodiscard]] Measure resolveMeasure(const EventType& type, const std::string& name);

/// What decides a side's sums besides its choice of events.
struct Grouping {
    std::vector<std::string> keys;
    bool keepsEveryReading = false; ///< Of a level.
};

/// Takes from `previous` whatever still holds, also if that was of an earlier snapshot of the profile: then only the
/// new blocks are read. Throws if the weights add up to more than 64 bits hold, so no sum of
/// them can wrap later.
[[nodiscard]] std::shared_ptr<const WeighedEvents> weighEvents(const ProfilePtr& profile, const EventChoice& choice,
                                                               const Grouping& grouping,
                                                               const std::shared_ptr<const WeighedEvents>& previous,
                                                               const std::stop_token& stop);

[[noreturn]] void throwSumTooLarge(const std::string& measure);

} // namespace emberglass
