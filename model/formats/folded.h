#pragma once

#include "formats/reader.h"

namespace emberglass {

/// Lines of `root;…;leaf weight`.
[[nodiscard]] bool isFolded(const Head& head);
[[nodiscard]] Recording readFolded(const Input& input, ReadContext& context);

} // namespace emberglass
