#pragma once

#include "profile/codetables.h"

#include <functional>

namespace emberglass {

/// Demangled, and without build hashes, the numbers of Java's lambdas, and a `(file:line)` that repeats `file`.
[[nodiscard]] std::string readableName(std::string_view recorded, std::string_view file);

/// The readable name and package of each function. `intern` may add to the code's strings.
[[nodiscard]] std::vector<ReadableFunction> readableFunctions(const CodeTables& code,
                                                              const std::function<StringId(std::string_view)>& intern);

} // namespace emberglass
