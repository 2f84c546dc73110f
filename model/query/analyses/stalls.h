#pragma once

#include "profile/threadstates.h"
#include "query/analyses/timeline.h"

namespace emberglass {

/// One long wait, and the others that went with it.
struct Stall {
    TimeSpan span; ///< Of the longest.
    ThreadState state = ThreadState::Lock;
    std::vector<std::string> threads = {}; ///< All that waited in the same state for over half of that time.
};

/// The longest waits of `wall` for a lock, a signal or data. Idle threads have none, and nor
/// does a thread that waits for half of the recording, as a main thread does for its workers.
[[nodiscard]] std::vector<Stall> longestStalls(const Profile& profile, size_t most, const std::stop_token& stop = {});

} // namespace emberglass
