#pragma once

#include "query/calltree.h"

#include <stop_token>

namespace emberglass {

struct Renames {
    HashMap<LabelId, LabelId> newNames;
    HashMap<LabelId, LabelId> formerNames;
};

/// Pairs a function that only the baseline has with one that it lacks, if the two weigh about the same and spend that
/// in the same callees. A function that calls nothing gives no such sign, and is never paired.
///
/// `charged` has for each label the weight that would be taken for a change without its pair. Only those with some are
/// looked at, and it tells apart a caller and its callee that were both renamed.
[[nodiscard]] Renames findRenames(const CallTree& topDown, std::span<const double> charged,
                                  const std::stop_token& stop);

} // namespace emberglass
