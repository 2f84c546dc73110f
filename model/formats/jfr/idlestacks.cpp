#include "formats/jfr/idlestacks.h"

#include "base/pattern.h"

namespace emberglass::jfr {

bool IdleStacks::contains(StackId stack)
{
    static const Pattern waitsForWork(
        // Pools and servers
        R"(\.(ThreadPoolExecutor\.getTask|ForkJoinPool\.awaitWork|SelectorImpl\.lockAndDoSelect|DelayScheduler\.loop)"
        R"(|ServerSocket(ChannelImpl)?\.accept|Runner\.idleJobPoll|ReservedThread\.reservedWait)"
        R"(|SingleThreadEventExecutor\.takeTask|Native\.epollWait|Poller\.pollerLoop|EPoll\.wait|CoroutineScheduler\$Worker\.park)$)"
        // The JDK's own threads
        R"(|\.(ReferenceQueue\.remove|Reference\.waitForReferencePendingList|PlatformRecorder\.takeNap)$)"
        // The JVM's
        R"(|^(CompileQueue::get|WorkerThread::run|GangWorker::loop|VMThread::wait_for_operation|WatcherThread::sleep)"
        R"(|ConcurrentGCThread::run|\w+Thread::\w+_thread_entry|signal_thread_entry)$)");
    // These also run the work, so they are idle only where they wait themselves.
    static const Pattern loops(R"(\.(TimerThread\.mainLoop|ReferenceHandler\.run|Reference\.tryHandlePending)"
                               R"(|QueueFlusher\.run|ConnectionPool\$1\.run)$)");
    return cached(m_stacks, stack, [&] {
        std::vector<LocationId> locations = m_builder.locationsOf(stack);
        while (!locations.empty() && m_builder.nameAt(locations.back()).starts_with("java.lang.Object.wait"))
            locations.pop_back();
        return (!locations.empty() && loops.matches(m_builder.nameAt(locations.back())))
            || std::ranges::any_of(locations, [&](LocationId location) {
                   return cached(m_locations, location,
                                 [&] { return waitsForWork.matches(m_builder.nameAt(location)); });
               });
    });
}

} // namespace emberglass::jfr
