#pragma once

#include "formats/jfr/chunkevents.h"

namespace emberglass::jfr {

/// Gives the samplers' types their periods and times, and returns the parts of the type `cpu`.
[[nodiscard]] std::vector<EventType> describeSamples(std::span<ChunkEvents> chunks, ProfileBuilder& builder);

} // namespace emberglass::jfr
