#pragma once

#include "formats/reader.h"

namespace emberglass {

/// The text that `perf script` prints.
[[nodiscard]] bool isPerfScript(const Head& head);
/// Mostly frames, where `-F` has left too little to tell where an event starts.
[[nodiscard]] bool isPerfScriptWithoutHeaders(const Head& head);
[[nodiscard]] Recording readPerfScript(const Input& input, ReadContext& context);

} // namespace emberglass
