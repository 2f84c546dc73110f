#pragma once

#include "formats/reader.h"

namespace emberglass {

/// Reads one unpacked file with the reader that its content calls for.
[[nodiscard]] Recording readByContent(const Input& input, ReadContext& context);

} // namespace emberglass
