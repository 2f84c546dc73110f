#pragma once

#include "query/query.h"

namespace emberglass {

/// Something that a profile shows, and the view in which to see it.
struct Highlight {
    QString subject; ///< "Blocked on a lock"
    QString amount; ///< "74.3 s"
    QString cause; ///< "100.0 % in shop.Inventory.reserve". May be empty.
    EventChoice choice;
};

/// The totals of CPU, each kind of waiting, pauses, allocations and retained memory, and the longest stalls.
[[nodiscard]] std::vector<Highlight> highlightsOf(const ProfilePtr& profile, const std::stop_token& stop = {});

/// The filter that leaves out a type's idle threads. Empty if it does not tell which those are.
[[nodiscard]] QString withoutIdleThreads(const Profile& profile, const EventType& type);

} // namespace emberglass
