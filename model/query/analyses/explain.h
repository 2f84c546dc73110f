#pragma once

#include "query/query.h"

namespace emberglass {

/// An attribute value that is more common in a frame than in the rest of the view.
struct Finding {
    size_t attribute = 0;
    std::optional<Cell> value; ///< None for the events that lack the attribute.
    double share = 0; ///< Of the frame's weight.
    double shareElsewhere = 0;
    double certainGap = 0; ///< The least difference of the two shares that chance does not account for.
};

/// The findings with the widest certain gap first. Of attributes that tell the same, only the first is listed.
[[nodiscard]] std::vector<Finding> explainFrame(const Result& result, const FrameSelection& frame,
                                                const std::stop_token& stop = {});

} // namespace emberglass
