#pragma once

#include "profile/snapshots.h"
#include "query/weighedevents.h"

/// Snapshots and levels do not add up over time: only the latest count.
namespace emberglass {

/// What has a latest value of its own, besides each process and each gauge.
struct MomentSplit {
    std::vector<std::string> keys = {}; ///< Each value of these attributes.
    std::function<size_t(int64_t)> binOf = {}; ///< Each stretch of time, as this numbers them.
};

/// Narrows `selected`, which are the events that pass `choice`, to those that the side's measure counts. `known` is
/// what the same call gave on an earlier snapshot of the profile.
[[nodiscard]] EventMaskPtr keepLatest(const WeighedEvents& side, const EventChoice& choice,
                                      const EventMaskPtr& selected, const MomentSplit& split,
                                      const EventMaskPtr& known = {});

/// Of the snapshots that `choice` could show, each process's last.
[[nodiscard]] std::vector<Snapshot> latestSnapshots(const WeighedEvents& side, const EventChoice& choice,
                                                    const MomentSplit& split);

} // namespace emberglass
