#pragma once

#include "formats/codecache.h"
#include "formats/jfr/chunk.h"
#include "formats/reader.h"

namespace emberglass::jfr {

/// Every event type that a chunk describes, each with a block of the chunk's events.
[[nodiscard]] std::vector<EventType> readEvents(const Chunk& chunk, ReadContext& context, CodeCache& code,
                                                Notices& notices);

} // namespace emberglass::jfr
