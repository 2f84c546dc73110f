#pragma once

#include "proto/pprof.h"

#include <string_view>
#include <vector>

namespace emberglass::pprof {

namespace schema = proto::pprof;

/// Parts the profiles that `cat` has joined. Protobuf would take them for one, and mix up their tables.
[[nodiscard]] std::vector<std::string_view> splitJoinedProfiles(std::string_view bytes);

} // namespace emberglass::pprof
