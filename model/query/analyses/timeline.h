#pragma once

#include "query/analyses/tally.h"

namespace emberglass {

/// Nanoseconds from the profile's start. `to` is exclusive.
struct TimeSpan {
    int64_t from = 0;
    int64_t to = 1;

    [[nodiscard]] double length() const { return double(to) - double(from); }
    bool operator==(const TimeSpan&) const = default;
};

struct Lane {
    QString name;
    std::optional<Cell> value;
    bool isRest = false; ///< It holds all values that have no lane of their own.
    std::vector<Tally> bins;
    /// Empty unless the baseline has other events than these, and times. Its weights are as large as they would be in
    /// `bins`: in the same unit, and for shares scaled to the same total.
    std::vector<Tally> baselineBins = {};
};

struct Timeline {
    TimeSpan span;
    std::vector<Lane> lanes;
};

struct TimelineRequest {
    TimeSpan span;
    size_t binCount = 1;
    std::string laneKey = {}; ///< Empty for one lane.
    size_t mostLanes = 12;
    FrameSelection frame = {};
};

/// All the time that the result's profiles cover. Each counts from its own start.
[[nodiscard]] TimeSpan wholeSpan(const Result& result);
/// Weight over time. It follows the filter and the transforms, but not the time range, which is chosen on it.
[[nodiscard]] Timeline timelineOf(const Result& result, const TimelineRequest& request,
                                  const std::stop_token& stop = {});

} // namespace emberglass
