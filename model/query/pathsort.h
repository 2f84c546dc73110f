#pragma once

#include "query/sortedpaths.h"

#include <functional>
#include <stop_token>

namespace emberglass {

/// `pathOf(item, path)` replaces `path` with the item's, or returns false or no labels to leave it out. Each worker
/// calls a copy of its own, on one item after another.
using PathMaker = std::function<bool(size_t, Buffer<LabelId>&)>;

[[nodiscard]] std::shared_ptr<const SortedPaths> sortPaths(size_t itemCount, const std::stop_token& stop,
                                                           const PathMaker& pathOf);

} // namespace emberglass
