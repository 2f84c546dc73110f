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

/// The snapshots among a type's blocks, the earliest first. Those with no time go by the order of their files.
[[nodiscard]] std::vector<Snapshot> snapshotsOf(std::span<const EventBlock> blocks);

/// Two processes of one program can look alike to a reader. This parts the files that cannot be of one, because a
/// running total would have fallen from the one to the next.
class ProcessSplitter {
public:
    /// Changes the processes of blocks that follow those it has seen. `total` is the position of the running total.
    void split(std::span<EventBlock> blocks, size_t total);

private:
    struct Latest {
        uint32_t origin;
        HashMap<StackId, double> totals;
    };

    HashMap<uint64_t, std::vector<Latest>> m_lookalikes; ///< By the process that the reader gave.
};

} // namespace emberglass
