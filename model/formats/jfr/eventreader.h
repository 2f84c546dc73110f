#pragma once

#include "formats/common/codecache.h"
#include "formats/common/reader.h"
#include "formats/jfr/chunk.h"
#include "formats/jfr/chunkevents.h"

namespace emberglass::jfr {

[[nodiscard]] ChunkEvents readEvents(const Chunk& chunk, ReadContext& context, CodeCache& code, Notices& notices);

} // namespace emberglass::jfr
