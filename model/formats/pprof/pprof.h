#pragma once

#include "formats/common/reader.h"

namespace emberglass {

/// One message of pprof's protobuf format.
[[nodiscard]] bool isPprof(const Head& head);
[[nodiscard]] Recording readPprof(const Input& input, ReadContext& context);

} // namespace emberglass
