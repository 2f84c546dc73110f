#pragma once

#include "query/calltree.h"

#include <stop_token>

namespace emberglass {

struct SearchHits {
    std::vector<uint8_t> matchesLabel; ///< By LabelId. Empty when nothing is sought.
    std::vector<Node> nodes; ///< The outermost matches, so no two share a stack; the widest first.
    Weights weights;
    double share = 0;

    [[nodiscard]] bool isActive() const { return !matchesLabel.empty(); }
};

/// The outermost nodes whose labels match, the widest first.
[[nodiscard]] std::vector<Node> outermostNodes(const CallTree& tree, const std::vector<uint8_t>& matchesLabel,
                                               const std::stop_token& stop);
[[nodiscard]] SearchHits findMatches(const CallTree& tree, const Search& search, const std::stop_token& stop);

} // namespace emberglass
