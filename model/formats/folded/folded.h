#pragma once

#include "formats/common/reader.h"

namespace emberglass {

/// Lines of `root;…;leaf weight`.
/// The first line of stacks that would be misread without it. After it, no line is a comment and no space is trimmed.
[[nodiscard]] std::string foldedMarker(int columns);
[[nodiscard]] bool isMarkedAsFolded(const Head& head);
[[nodiscard]] bool isFolded(const Head& head);
[[nodiscard]] Recording readFolded(const Input& input, ReadContext& context);

} // namespace emberglass
