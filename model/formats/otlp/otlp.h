#pragma once

#include "formats/common/reader.h"

namespace emberglass {

/// OpenTelemetry profiles: binary or JSON, one message or a file of them.
[[nodiscard]] bool isOtlp(const Head& head);
[[nodiscard]] Recording readOtlp(const Input& input, ReadContext& context);

} // namespace emberglass
