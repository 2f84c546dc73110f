#pragma once

#include "query/query.h"

namespace emberglass {

struct ChartThread {
    uint64_t key = 0; ///< As ThreadKeys gives it.
    std::string name;
    double weight = 0;
};

struct FlameChart {
    std::vector<ChartThread> threads; ///< All that the view has events of, the heaviest first.
    size_t shown = 0;
    /// Its tree has that thread's stacks in time order, and is drawn like any other. Null if there are no threads.
    ResultPtr result;
};

/// A span fills its time, and a sample its period or the time until the next. Without `thread`, or if the view lacks
/// it, the heaviest is shown. Events that name no thread count as one's.
[[nodiscard]] FlameChart flameChartOf(const Result& result, std::optional<uint64_t> thread,
                                      const std::stop_token& stop = {});

} // namespace emberglass
