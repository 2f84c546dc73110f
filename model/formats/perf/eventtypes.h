#pragma once

#include "profile/builder.h"

namespace emberglass::perf {

/// Takes parts that have perf's names for their events and the measure `period`. It states their meanings, drops
/// modifiers such as `:u` where they tell no two events apart, and adds the type `cpu`.
void describeEventTypes(std::vector<EventType>& parts);

} // namespace emberglass::perf
