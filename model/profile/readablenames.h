#pragma once

#include "profile/codetables.h"
#include "profile/packages.h"

#include <functional>

namespace emberglass {

/// Demangled, and without build hashes, the numbers of Java's lambdas, and a `(file:line)` that repeats `file`.
[[nodiscard]] std::string readableName(std::string_view recorded, std::string_view file);

/// Works out the readable name and the package of each function, as the tables grow.
class ReadableNamer {
public:
    /// Brings `code.readables` up to date. `intern` may add to the code's strings.
    void nameNewFunctions(CodeTables& code, const std::function<StringId(std::string_view)>& intern);

private:
    /// Whether the new functions gave away something about a binary that has earlier ones.
    bool learnLanguages(const CodeTables& code);

    size_t m_locationCount = 0;
    std::vector<StringId> m_binaries; ///< By function.
    HashMap<StringId, LanguageHints> m_hints; ///< By binary: what its functions give away together.
};

} // namespace emberglass
