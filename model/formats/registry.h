#pragma once

#include "formats/common/reader.h"

namespace emberglass {

/// Reads one unpacked file with the reader that its content calls for.
[[nodiscard]] Recording readByContent(const Input& input, ReadContext& context);

/// Whether a text that starts so would be read as folded stacks, byte for byte.
[[nodiscard]] bool isTakenForFolded(const Head& head);

} // namespace emberglass
