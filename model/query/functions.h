#pragma once

#include "query/calltree.h"

#include <stop_token>

namespace emberglass {

struct FunctionTotal {
    LabelId label = 0;
    Weights self;
    Weights total; ///< A recursive stack counts once.
};

/// Every label in a top-down tree but those of groups, by name.
[[nodiscard]] std::vector<FunctionTotal> functionTotals(const CallTree& topDown, const std::stop_token& stop = {});

/// Two trees whose roots have the function as their one child, so each weighs the function's total.
struct CallersAndCallees {
    CallTreePtr callers; ///< From each stack's innermost call of it, outwards.
    CallTreePtr callees; ///< From each stack's outermost call of it, inwards.
};

[[nodiscard]] CallersAndCallees callersAndCallees(const CallTree& topDown, LabelId function,
                                                  const std::stop_token& stop = {});

} // namespace emberglass
