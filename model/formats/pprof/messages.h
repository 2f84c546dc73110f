#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace emberglass::pprof {

enum ProfileField : uint32_t {
    SampleTypes = 1,
    Samples,
    Mappings,
    Locations,
    Functions,
    Strings,
    DropFrames,
    KeepFrames,
    Time,
    Duration,
    PeriodType,
    PeriodLength,
    Comments,
    DefaultSampleType,
    DocUrl
};

/// Parts the profiles that `cat` has joined. Protobuf would take them for one, and mix up their tables.
[[nodiscard]] std::vector<std::string_view> splitJoinedProfiles(std::string_view bytes);

} // namespace emberglass::pprof
