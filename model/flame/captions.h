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
/// What a side's weights are, in plain words: "CPU time", "Waiting time (jdk.ThreadPark)".
[[nodiscard]] QString quantityOf(const WeighedEvents& side);

/// "CPU time rose by 21.3 %, from 1.55 s to 1.88 s."
[[nodiscard]] QString headlineOf(const Result& result);

/// "Before: old.jfr, recorded 2027-01-04 10:00:00, until 5 s". Side 0 is after, and side 1 before.
[[nodiscard]] QString describeSide(const Result& comparison, size_t side);

/// Sentences on all that was done to the profile to get this picture. The first paragraph is the headline.
[[nodiscard]] QStringList captionOf(const Result& result);

/// The matched share, which is of the whole view however that is zoomed. Empty if nothing is sought.
[[nodiscard]] QString describeSearch(const Result& result);

} // namespace emberglass
