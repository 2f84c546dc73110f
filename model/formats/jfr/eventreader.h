#pragma once

#include "formats/codecache.h"
#include "formats/jfr/chunk.h"
#include "formats/jfr/chunkevents.h"
#include "formats/reader.h"

namespace emberglass::jfr {

[[nodiscard]] ChunkEvents readEvents(const Chunk& chunk, ReadContext& context, CodeCache& code, Notices& notices);

} // namespace emberglass::jfr
