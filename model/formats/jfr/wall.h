#pragma once

#include "formats/jfr/samples.h"

namespace emberglass::jfr {

/// The parts of the type `wall`: the wall-clock samples if the recording has any, and else its waits, with the CPU
/// samples in the time between them. `start` is when the recording began.
[[nodiscard]] std::vector<EventType> describeWall(std::span<ChunkEvents> chunks, const SampleParts& samples,
                                                  int64_t start, ProfileBuilder& builder);

} // namespace emberglass::jfr
