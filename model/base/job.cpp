#include "base/job.h"

#include "base/error.h"

#include <QEvent>

#include <list>
#include <mutex>
#include <thread>

namespace emberglass {
namespace {

/// Gives each request a thread of its own, so that a query never queues behind a load or a slow pane. These are the
/// standard library's threads and locks, whose hand-overs ThreadSanitizer sees, as it does not those inside Qt.
class Workers : public QObject {
public:
    using Delivery = std::function<void()>;

    static Workers& instance()
    {
        static Workers workers;
        return workers;
    }

    void start(std::function<Delivery()> work)
    {
        std::list<Worker> added(1);
        added.front().ending = std::make_unique<QEvent>(QEvent::User);
        added.front().thread = std::jthread([this, worker = added.begin(), work = std::move(work)]() mutable {
            // What the work holds may be large, so it is freed here, and not while the UI thread waits to join.
            worker->delivery = std::exchange(work, {})();
            const std::scoped_lock lock(m_mutex);
            QCoreApplication::postEvent(this, worker->ending.release());
        });
        m_workers.splice(m_workers.end(), added);
    }

    [[nodiscard]] bool isIdle() const { return m_workers.empty(); }
    void joinAll() { m_workers.clear(); }

protected:
    void customEvent(QEvent* /*event*/) override
    {
        std::unique_lock lock(m_mutex);
        const auto ended = std::ranges::find_if(m_workers, [](const Worker& worker) { return !worker.ending; });
        lock.unlock();
        if (ended == m_workers.end())
            return;
        const Delivery delivery = std::move(ended->delivery);
        m_workers.erase(ended);
        if (delivery)
            delivery();
    }

private:
    struct Worker {
        Delivery delivery;
        /// Null once it is posted. The UI thread makes it, since its event filters read it before the lock is taken.
        std::unique_ptr<QEvent> ending;
        std::jthread thread; ///< Last, so that it is joined before the rest goes.
    };

    std::mutex m_mutex;
    std::list<Worker> m_workers; ///< Only the UI thread adds and removes them.
};

} // namespace

void Job::launch(std::function<Delivery(const std::stop_token&)> work, const Failed& failed)
{
    cancel();
    auto run = [this, stop = m_stop.get_token(), work = std::move(work), failed]() -> Delivery {
        Delivery delivery;
        try {
            delivery = work(stop);
        } catch (const std::exception& failure) {
            delivery = [failed, message = messageOf(failure)] { failed(message); };
        }
        if (stop.stop_requested()) // Its outcome, which may be large, is freed here.
            return {};
        return [this, stop, delivery = std::move(delivery)] {
            if (!stop.stop_requested()) { // So `this` is still there.
                m_isRunning = false;
                delivery();
            }
        };
    };
    try {
        Workers::instance().start(std::move(run));
        m_isRunning = true;
    } catch (const std::system_error&) { // There is no room for another thread's stack.
        failed(messageOf(std::bad_alloc()));
    }
}

void Job::cancel()
{
    m_stop.request_stop();
    m_stop = {};
    m_isRunning = false;
}

bool Job::areAllIdle()
{
    return Workers::instance().isIdle();
}

void Job::waitForWorkers()
{
    Workers::instance().joinAll();
}

} // namespace emberglass
