#pragma once

#include "query/query.h"

/// The words that go with a picture, the same in the window and in the exports.
namespace emberglass {

[[nodiscard]] QString nameOf(const CallTree& tree, const Node& node);
/// "total 533 ms (12.4 %), 53 samples · self 41 ms"
[[nodiscard]] QString describeWeights(const CallTree& tree, const Node& node, const std::optional<Weights>& self);
/// Of the selected node. Empty for a function, and for a node that the view lacks.
[[nodiscard]] QString describeWeights(const Result& result, const FrameSelection& frame);
/// The names of a profile's files, without their folders.
[[nodiscard]] QString titleOf(const Profile& profile);
/// All that was done to the profile to get this picture.
[[nodiscard]] QString captionOf(const Result& result);
/// "shares compared with before.jfr"
[[nodiscard]] QString describeComparison(const Result& result);

} // namespace emberglass
