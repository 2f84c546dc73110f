#include "items/job.h"

#include "profile/error.h"

#include <QThreadPool>

#include <atomic>

namespace emberglass {
namespace {

std::atomic<int> undeliveredJobs = 0;

QThreadPool& jobThreads()
{
    static QThreadPool pool;
    constexpr int mostThreads = 32; // A query must never queue behind a load or a slow pane.
    pool.setMaxThreadCount(mostThreads);
    return pool;
}

} // namespace

void Job::launch(std::function<Delivery(const std::stop_token&)> work, Failed failed)
{
    cancel();
    m_isRunning = true;
    ++undeliveredJobs;
    jobThreads().start([this, stop = m_stop.get_token(), work = std::move(work), failed = std::move(failed)] {
        Delivery delivery;
        try {
            delivery = work(stop);
        } catch (const std::exception& failure) {
            delivery = [failed, message = messageOf(failure)] { failed(message); };
        }
        if (stop.stop_requested()) { // Its outcome, which may be large, is freed here.
            --undeliveredJobs;
            return;
        }
        const auto deliver = [this, stop, delivery = std::move(delivery)] {
            if (!stop.stop_requested()) { // So `this` is still there.
                m_isRunning = false;
                delivery();
            }
            --undeliveredJobs;
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    });
}

void Job::cancel()
{
    m_stop.request_stop();
    m_stop = {};
    m_isRunning = false;
}

bool Job::areAllIdle()
{
    return undeliveredJobs == 0;
}

void Job::waitForWorkers()
{
    jobThreads().waitForDone();
}

} // namespace emberglass
