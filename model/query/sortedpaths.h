#pragma once

#include "query/labels.h"

#include <functional>
#include <stop_token>

namespace emberglass {

struct Path {
    const LabelId* labels = nullptr;
    uint32_t size = 0;
    uint32_t shared = 0; ///< How many labels it has in common with the path before it.

    [[nodiscard]] std::span<const LabelId> span() const { return {labels, size}; }
};

/// Distinct paths in dictionary order. The paths through any node of their tree then lie side by side:
///
///     0  main            main is rows 0 to 3, and row 0 is its self weight
///     1  main a          main › a is rows 1 and 2
///     2  main a b
///     3  main c
///
/// So no tree is ever built, and this never changes: any thread finds any node by bisecting.
struct SortedPaths {
    static constexpr uint32_t noRow = ~uint32_t(0);

    std::vector<Path> rows;
    std::vector<uint32_t> rowOfItem;
    std::vector<Arena<LabelId>> storage;
};

/// `pathOf(item, path)` replaces `path` with the item's, or returns false to leave it out. It is called in parallel.
[[nodiscard]] SortedPaths sortPaths(size_t itemCount, const std::stop_token& stop,
                                    const std::function<bool(size_t, std::vector<LabelId>&)>& pathOf);

} // namespace emberglass
