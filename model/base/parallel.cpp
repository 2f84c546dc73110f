#include "base/parallel.h"

#include "base/error.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace emberglass {

size_t workerCount()
{
    // Each worker has its own caches and sums, so beyond this more of them cost more than they gain.
    constexpr int mostWorkers = 8;
    static const size_t count = std::clamp(QThread::idealThreadCount(), 1, mostWorkers);
    return count;
}

void parallelFor(size_t count, const std::stop_token& stop, const std::function<void(size_t, size_t)>& work)
{
    std::atomic<size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    size_t failedIndex = count;
    const auto run = [&](size_t worker) {
        for (size_t index = next++; index < count; index = next++) {
            try {
                throwIfStopped(stop);
                work(index, worker);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (size_t worker = 1; worker < std::min(count, workerCount()); ++worker)
            helpers.emplace_back(run, worker);
        run(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

void parallelSlices(size_t count, size_t sliceSize, const std::stop_token& stop,
                    const std::function<void(size_t, size_t, size_t)>& work)
{
    parallelFor((count + sliceSize - 1) / sliceSize, stop, [&](size_t slice, size_t worker) {
        work(slice * sliceSize, std::min(count, (slice + 1) * sliceSize), worker);
    });
}

} // namespace emberglass
