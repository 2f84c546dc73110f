#pragma once

#include <cstdint>
#include <string_view>

namespace emberglass {

/// How many lines of `text` lie before that of its first syntax error. 0 if there is none.
[[nodiscard]] uint64_t linesBeforeJsonError(std::string_view text);

} // namespace emberglass
