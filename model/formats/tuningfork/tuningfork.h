#pragma once

#include "formats/common/reader.h"

namespace emberglass {

/// IBM TuningFork traces, whose nested timers become stacks.
[[nodiscard]] bool isTuningFork(const Head& head);
[[nodiscard]] Recording readTuningFork(const Input& input, ReadContext& context);

} // namespace emberglass
