#pragma once

#include "formats/jfr/chunkevents.h"

namespace emberglass::jfr {

/// States what the types of allocated and live objects mean, and returns the parts of the type `allocations`.
[[nodiscard]] std::vector<EventType> describeAllocations(std::span<ChunkEvents> chunks);

} // namespace emberglass::jfr
