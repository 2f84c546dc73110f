#pragma once

#include "formats/jfr/chunkevents.h"

namespace emberglass::jfr {
struct SampleParts {
    std::vector<EventType> cpu; ///< The parts of the type `cpu`.
    std::vector<EventType> wall; ///< The wall-clock samples, under their own names.
};

/// States what the samplers' events mean.
[[nodiscard]] SampleParts describeSamples(std::span<ChunkEvents> chunks, ProfileBuilder& builder);

} // namespace emberglass::jfr
