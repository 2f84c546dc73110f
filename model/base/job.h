#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <stop_token>

namespace emberglass {

/// Runs work off the UI thread. The newest request wins: starting one cancels the one before, and so does destroying
/// the job. What a cancelled request finds is never delivered.
class Job {
public:
    using Failed = std::function<void(const QString&)>;

    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// `work(stop)` runs on a worker, so it must own all that it reads. `done(outcome)` or `failed(message)` then runs
    /// on the UI thread.
    template <typename Work, typename Done>
    void start(Work work, Done done, const Failed& failed)
    {
        launch(
            [work = std::move(work), done = std::move(done)](const std::stop_token& stop) -> Delivery {
                return
                    [done, outcome = std::make_shared<decltype(work(stop))>(work(stop))] { done(std::move(*outcome)); };
            },
            failed);
    }
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_isRunning; }

    /// Whether no job of the program has anything left to do or deliver.
    [[nodiscard]] static bool areAllIdle();
    /// For the program's end, once the jobs are destroyed.
    static void waitForWorkers();

private:
    using Delivery = std::function<void()>;
    void launch(std::function<Delivery(const std::stop_token&)> work, const Failed& failed);

    std::stop_source m_stop;
    bool m_isRunning = false;
};

} // namespace emberglass
