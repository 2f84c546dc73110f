#pragma once

#include "formats/common/reader.h"

namespace emberglass {

/// The text that `perf script` prints.
[[nodiscard]] bool isPerfScript(const Head& head);
[[nodiscard]] Recording readPerfScript(const Input& input, ReadContext& context);

} // namespace emberglass
