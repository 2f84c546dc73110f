#pragma once

#include "query/buckets.h"
#include "query/eventmask.h"

#include <functional>

namespace emberglass {

struct Measure {
    std::string name;
    std::string unit = {};
    int scale = 0;
    std::optional<size_t> column = {}; ///< None when each event weighs 1.
};

/// A selection, applied to a profile. A comparison has two.
struct Side {
    ProfilePtr profile;
    const EventType* type = nullptr;
    Selection selection; ///< With its type and measure filled in.
    Measure measure;
    std::shared_ptr<const Buckets> buckets;
    EventMaskPtr whereMask; ///< Without the time range.
    EventMaskPtr mask;
    Buffer<int64_t> bucketWeights;
    double wholeMagnitude = 0; ///< The absolute weights of all the type's events.
};

/// Some of a block's rows, with what a loop over them needs.
struct EventRun {
    const EventBlock* block = nullptr;
    uint32_t blockIndex = 0;
    size_t begin = 0;
    size_t end = 0;
    const uint32_t* buckets = nullptr;
    const uint8_t* selected = nullptr;
    const int64_t* weights = nullptr;
    const uint32_t* weightCodes = nullptr;
    size_t weightStride = 0;

    [[nodiscard]] bool isSelected(size_t row) const { return !selected || selected[row]; }
    [[nodiscard]] int64_t weight(size_t row) const
    {
        return weights[weightCodes ? weightCodes[row] : row * weightStride];
    }
};

/// All of a side's events, in order, in runs of a size that suits one task.
[[nodiscard]] std::vector<EventRun> eventRuns(const Side& side, const EventMaskPtr& mask);

/// The type and the measure that a selection names, or the natural ones. They throw a UsageError.
[[nodiscard]] const EventType& resolveType(const Profile& profile, const std::string& name);
[[nodiscard]] Measure resolveMeasure(const EventType& type, const std::string& name);

/// Takes from `previous` whatever still holds. Throws if the weights add up to more than 64 bits hold, so no sum of
/// them can wrap later.
[[nodiscard]] std::shared_ptr<const Side> weighSelection(const ProfilePtr& profile, const Selection& selection,
                                                         const std::vector<std::string>& groupBy,
                                                         const std::shared_ptr<const Side>& previous,
                                                         const std::stop_token& stop);

[[noreturn]] void throwSumTooLarge(const std::string& measure);

} // namespace emberglass
