#pragma once

#include "formats/jfr/chunkevents.h"

namespace emberglass::jfr {

/// A traced method's duration holds those of the traced methods that it calls. This adds the measure `self`, which
/// does not, so that no time counts twice.
void addSelfTimesOfTraces(std::span<ChunkEvents> chunks);

} // namespace emberglass::jfr
