#pragma once

#include "formats/jfr/chunkevents.h"

namespace emberglass::jfr {

/// Moves the chunks' types into the recording, with what is known of the JDK's and async-profiler's: their natural
/// weights, what the recorder left out, the standard types, and the producer.
void applyKnownTypes(std::vector<ChunkEvents> chunks, Recording& recording, ProfileBuilder& builder);

} // namespace emberglass::jfr
