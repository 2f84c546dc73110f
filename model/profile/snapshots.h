#pragma once

#include "profile/events.h"

namespace emberglass {

/// The blocks that one process wrote at one moment.
struct Snapshot {
    uint64_t process = 0;
    uint32_t origin = 0;
    int64_t time = noTime; ///< From the profile's start.
    std::vector<uint32_t> blocks = {};
};

/// A type's snapshots, the earliest first. Those with no time go by the order of their files.
[[nodiscard]] std::vector<Snapshot> snapshotsOf(const EventType& type);

/// Gives a process to each block that has none. And since two processes of one program can look alike to a reader, it
/// parts the files that cannot be of one, because a running total would have fallen from the one to the next.
void tellProcessesApart(EventType& type);

} // namespace emberglass
