#pragma once

#include "query/query.h"

namespace emberglass {

/// Each is a value that occurs: the least that at least half, 99 % and all of the events do not exceed.
struct Quantiles {
    std::string group; ///< As its frames are named. Empty for the whole view.
    size_t count = 0;
    Cell median = 0;
    Cell p99 = 0;
    Cell greatest = 0;
};

/// Of a numeric attribute, with each event of the view counted once: for all, and then for each group, the one with the
/// greatest value first. Empty if no event has the attribute.
[[nodiscard]] std::vector<Quantiles> quantilesOf(const Result& result, size_t attribute,
                                                 const std::stop_token& stop = {});

} // namespace emberglass
