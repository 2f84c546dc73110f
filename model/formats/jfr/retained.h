#pragma once

#include "formats/jfr/chunkevents.h"

namespace emberglass::jfr {

/// The parts of the type `retained`, from the best account that the recording has of what was not freed. The
/// allocations must have been described.
[[nodiscard]] std::vector<EventType> describeRetained(std::span<ChunkEvents> chunks);

} // namespace emberglass::jfr
