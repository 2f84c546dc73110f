#pragma once

#include "formats/common/reader.h"

namespace emberglass {

/// Java Flight Recordings, in formats 0.9 to 2.1.
[[nodiscard]] bool isJfr(const Head& head);
[[nodiscard]] Recording readJfr(const Input& input, ReadContext& context);

} // namespace emberglass
