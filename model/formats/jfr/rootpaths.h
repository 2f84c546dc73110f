#pragma once

#include "formats/jfr/chunk.h"

namespace emberglass::jfr {

/// What keeps an old object alive.
struct RootPath {
    std::optional<std::string> holder; ///< The static field on the way, or else the object nearest to the root.
    std::optional<std::string> path; ///< `byte[] ← java.util.HashMap$Node.value ← … ← shop.Shop.SESSIONS`
};

/// Of a `jdk.types.OldObject`. Empty if the recording was made without paths to the GC roots.
[[nodiscard]] RootPath rootPathOf(Object object, const Chunk& chunk);

/// `[[I` as `int[][]`.
[[nodiscard]] std::string asInSource(std::string_view name);

} // namespace emberglass::jfr
