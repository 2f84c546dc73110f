#pragma once

#include "profile/builder.h"

namespace emberglass::pprof {

/// What a profile says besides its tables and samples.
struct Header {
    int64_t time = 0;
    int64_t duration = 0;
    Period period = {};
    uint64_t process = 0;
    uint32_t number = 0; ///< Among the profiles of its file.
    bool hasChosenDefault = false; ///< It is one of our own exports, and names its default measure.
};

/// States what the measures of a profile's parts mean, and adds the standard types that they give.
void applyMeanings(std::vector<EventType>& parts, const Header& header, ProfileBuilder& builder);

} // namespace emberglass::pprof
