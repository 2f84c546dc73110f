#pragma once

#include "profile/codetables.h"

namespace emberglass {

/// Whose code a function is. The first is the best place to look for a cause.
enum class Ownership : uint8_t {
    Own,
    Library,
    Runtime, ///< The language's own library and machinery, the system's, and the kernel. Also what has no name.
};

/// It goes by the customs of each language: where packages are installed, and what the standard ones are called. What
/// shows no such sign is the user's own.
[[nodiscard]] Ownership ownershipOf(const CodeTables& code, LocationId location, const Frame& frame);

} // namespace emberglass
