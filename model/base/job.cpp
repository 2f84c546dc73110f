#include "base/job.h"

#include "base/error.h"
#include "base/threadpool.h"

#include <QEvent>

#include <deque>
#include <mutex>

namespace emberglass {
namespace {

/// Takes the outcomes of requests from the pool to the UI thread.
class Courier : public QObject {
public:
    using Delivery = std::function<void()>;

    static Courier& instance()
    {
        static Courier courier;
        return courier;
    }

    void start(std::function<Delivery()> work)
    {
        ++m_underWay;
        // The UI thread makes the event, since its event filters read it before the lock is taken.
        runInPool([this, work = std::move(work), ending = std::make_unique<QEvent>(QEvent::User)]() mutable {
            // What the work holds may be large, so it is freed here, and not on the UI thread.
            Delivery delivery = std::exchange(work, {})();
            const std::scoped_lock lock(m_mutex);
            m_deliveries.push_back(std::move(delivery));
            QCoreApplication::postEvent(this, ending.release());
        });
    }

    [[nodiscard]] bool isIdle() const { return m_underWay == 0; }

    void dropDeliveries()
    {
        QCoreApplication::removePostedEvents(this);
        m_deliveries.clear();
        m_underWay = 0;
    }

protected:
    void customEvent(QEvent* /*event*/) override
    {
        std::unique_lock lock(m_mutex);
        const Delivery delivery = std::move(m_deliveries.front());
        m_deliveries.pop_front();
        lock.unlock();
        --m_underWay;
        if (delivery)
            delivery();
    }

private:
    size_t m_underWay = 0; ///< Only the UI thread counts them.
    std::mutex m_mutex;
    std::deque<Delivery> m_deliveries;
};

} // namespace

void Job::launch(std::function<Delivery(const std::stop_token&)> work, const Failed& failed)
{
    cancel();
    Courier::instance().start([this, stop = m_stop.get_token(), work = std::move(work), failed]() -> Delivery {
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
    });
    m_isRunning = true;
}

void Job::cancel()
{
    m_stop.request_stop();
    m_stop = {};
    m_isRunning = false;
}

bool Job::areAllIdle()
{
    return Courier::instance().isIdle();
}

void Job::waitForWorkers()
{
    waitForPool();
    Courier::instance().dropDeliveries();
}

} // namespace emberglass
