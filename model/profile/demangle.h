#pragma once

#include <string>

namespace emberglass {

/// A C++ or Rust symbol as its source has it. Any other name comes back as it is.
[[nodiscard]] std::string demangled(std::string_view name);

/// Whether the symbol is of either of Rust's schemes, even if a profiler has half demangled it.
[[nodiscard]] bool isRustSymbol(std::string_view name);

} // namespace emberglass
