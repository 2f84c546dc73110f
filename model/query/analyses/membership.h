#pragma once

#include "query/query.h"

namespace emberglass {

enum class Membership : uint8_t { LeftOut, Other, Selected };

/// For each bucket of a side: whether a transform left it out, and else whether it passes through `frame`. An empty
/// selection is the root, which all pass through. Filters play no part in this.
[[nodiscard]] std::vector<Membership> classifyBuckets(const Result& result, const FrameSelection& frame, size_t side,
                                                      const std::stop_token& stop);

/// The node that stands for the selection in one of the result's trees, if it was picked in a tree of that direction.
[[nodiscard]] std::optional<Node> nodeOf(const CallTree& tree, bool isInverted, const FrameSelection& frame);
[[nodiscard]] FrameSelection selectionOf(const CallTree& tree, bool isInverted, const Node& node);
/// In an inverted tree only the first frames, which are the stacks' leaves, have weight of their own.
[[nodiscard]] std::optional<Weights> selfOf(const CallTree& tree, bool isInverted, const Node& node);

} // namespace emberglass
