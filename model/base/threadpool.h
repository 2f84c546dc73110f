#pragma once

#include <cstddef>
#include <functional>

namespace emberglass {

/// The program's one pool of threads. It has room for `mostJobs` background jobs, and for helpers of parallel loops on
/// all cores but one, however many loops run at once or inside each other.

/// More jobs than cores, so that a quick query never waits behind a load or a slow pane.
constexpr size_t mostJobs = 8;

/// How many threads work on one loop at most.
[[nodiscard]] size_t workerCount();

/// Runs `task`, which must not throw, as soon as a thread is free.
void runInPool(std::move_only_function<void()> task);

/// Returns once every task has ended.
void waitForPool();

} // namespace emberglass
