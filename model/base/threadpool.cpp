#include "base/threadpool.h"

#include <QThreadPool>

#include <algorithm>
#include <atomic>

namespace emberglass {
namespace {

/// Qt orders the hand-overs between threads, but out of ThreadSanitizer's sight. Counting them here shows it the order.
std::atomic<size_t> handOvers = 0;

class PoolTask : public QRunnable {
public:
    explicit PoolTask(std::move_only_function<void()> task)
        : m_task(std::move(task))
    {
    }

    void run() override
    {
        ++handOvers;
        std::exchange(m_task, {})();
        ++handOvers;
    }

private:
    std::move_only_function<void()> m_task;
};

struct Pool : QThreadPool {
    Pool() { setMaxThreadCount(int(mostJobs + workerCount() - 1)); }

    static Pool& instance()
    {
        static Pool pool;
        return pool;
    }
};

} // namespace

size_t workerCount()
{
    // Each worker has its own caches and sums, so beyond this more of them cost more than they gain.
    constexpr int mostWorkers = 8;
    static const size_t count = std::clamp(QThread::idealThreadCount(), 1, mostWorkers);
    return count;
}

void runInPool(std::move_only_function<void()> task)
{
    auto* runnable = new PoolTask(std::move(task));
    ++handOvers;
    Pool::instance().start(runnable);
}

void waitForPool()
{
    Pool::instance().waitForDone();
    ++handOvers;
}

} // namespace emberglass
