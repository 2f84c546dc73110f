#pragma once

#include "profile/threadstates.h"
#include "query/analyses/timeline.h"

namespace emberglass {

struct ThreadSlice {
    int64_t start = 0;
    int64_t end = 0;
    StackId stack = 0;
    ThreadState state = ThreadState::Running;
    bool isIdle = false;
};

/// What one thread did when.
struct ThreadRow {
    std::string name;
    std::vector<ThreadSlice> slices = {}; ///< In order, and apart.
    std::vector<double> busyBefore = {}; ///< For each slice and the end: the time before it that was not idle.

    [[nodiscard]] double busyTime(const TimeSpan& span) const;
    /// For each of `pixels.size()` equal parts of `span`, a slice that takes much of it, or null. It costs the same
    /// however many slices there are.
    void sample(const TimeSpan& span, std::span<const ThreadSlice*> pixels) const;
};

/// Threads whose names differ only in their numbers.
struct ThreadPool {
    std::string name; ///< With `*` for those numbers, unless all its threads have one name.
    std::vector<const ThreadRow*> threads = {};
    double busyTime = 0;
};

/// A row for each thread of a profile, whatever the view's filter.
struct ThreadRows {
    ProfilePtr profile;
    const EventType* type = nullptr;
    bool hasStates = false;
    std::vector<ThreadRow> rows = {};

    /// The pools, and the threads in each, with the busiest in `span` first.
    [[nodiscard]] std::vector<ThreadPool> rankedPools(const TimeSpan& span) const;
};

/// `wall`, which has every kind of event that tells a state, or else the side's own type. Null if that has no threads.
[[nodiscard]] const EventType* typeOfThreadRows(const WeighedEvents& side);
[[nodiscard]] ThreadRows threadRowsOf(const ProfilePtr& profile, const EventType& type,
                                      const std::stop_token& stop = {});

} // namespace emberglass
