#include "base/parallel.h"

#include "base/error.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <semaphore>

namespace emberglass {
namespace {

/// One for each core that no loop's helper has.
std::counting_semaphore<>& freeCores()
{
    static std::counting_semaphore<> cores(ptrdiff_t(workerCount() - 1));
    return cores;
}

/// The calling thread works through the indices, and takes on helpers whenever cores are free. It never waits for a
/// helper that has not begun, so loops cannot block each other, and such a helper may outlive the call.
class ParallelLoop : public std::enable_shared_from_this<ParallelLoop> {
public:
    ParallelLoop(size_t count, const std::stop_token& stop, const std::function<void(size_t, size_t)>& work)
        : m_count(count)
        , m_stop(stop)
        , m_work(work)
        , m_failedIndex(count)
    {
    }

    void run()
    {
        workThrough(0);
        std::unique_lock lock(m_mutex);
        freeCores().release(std::exchange(m_awaitedHelpers, 0));
        m_helperEnded.wait(lock, [this] { return m_workingHelpers == 0; });
        if (m_failure)
            std::rethrow_exception(std::exchange(m_failure, nullptr));
    }

private:
    void workThrough(size_t worker)
    {
        for (size_t index = m_next++; index < m_count; index = m_next++) {
            try {
                throwIfStopped(m_stop);
                if (worker == 0)
                    takeOnHelpers(m_count - index);
                m_work(index, worker);
            } catch (...) {
                m_next = m_count;
                const std::scoped_lock lock(m_mutex);
                if (index < m_failedIndex) {
                    m_failedIndex = index;
                    m_failure = std::current_exception();
                }
            }
        }
    }

    void takeOnHelpers(size_t indicesLeft)
    {
        while (m_workers < std::min(indicesLeft, workerCount()) && freeCores().try_acquire()) {
            const std::scoped_lock lock(m_mutex);
            ++m_awaitedHelpers;
            runInPool([loop = shared_from_this(), worker = m_workers++] { loop->help(worker); });
        }
    }

    void help(size_t worker)
    {
        std::unique_lock lock(m_mutex);
        if (m_awaitedHelpers == 0) // The loop has ended without it.
            return;
        --m_awaitedHelpers;
        ++m_workingHelpers;
        lock.unlock();
        workThrough(worker);
        freeCores().release();
        lock.lock();
        --m_workingHelpers;
        m_helperEnded.notify_one();
    }

    const size_t m_count;
    const std::stop_token& m_stop;
    const std::function<void(size_t, size_t)>& m_work;
    std::atomic<size_t> m_next = 0;
    size_t m_workers = 1;

    std::mutex m_mutex; ///< For all that follows.
    std::condition_variable m_helperEnded;
    int m_awaitedHelpers = 0;
    int m_workingHelpers = 0;
    size_t m_failedIndex;
    std::exception_ptr m_failure;
};

} // namespace

void parallelFor(size_t count, const std::stop_token& stop, const std::function<void(size_t, size_t)>& work)
{
    std::make_shared<ParallelLoop>(count, stop, work)->run();
}

void parallelSlices(size_t count, size_t sliceSize, const std::stop_token& stop,
                    const std::function<void(size_t, size_t, size_t)>& work)
{
    parallelFor((count + sliceSize - 1) / sliceSize, stop, [&](size_t slice, size_t worker) {
        work(slice * sliceSize, std::min(count, (slice + 1) * sliceSize), worker);
    });
}

} // namespace emberglass
