#pragma once

#include "base/threadpool.h"

#include <stop_token>

namespace emberglass {

/// Calls `work(index, worker)` for each index below `count`, on the cores that other loops leave free. `worker` is
/// below `workerCount()`, and no two calls with the same one overlap. Rethrows the exception of the lowest index, so
/// that errors are repeatable.
void parallelFor(size_t count, const std::stop_token& stop, const std::function<void(size_t, size_t)>& work);

/// The same over slices: `work(begin, end, worker)`.
void parallelSlices(size_t count, size_t sliceSize, const std::stop_token& stop,
                    const std::function<void(size_t, size_t, size_t)>& work);

} // namespace emberglass
