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
    return cached(m_stacks, stack, [&] {
        return std::ranges::any_of(m_builder.locationsOf(stack), [&](LocationId location) {
            return cached(m_locations, location, [&] { return waitsForWork.matches(m_builder.nameAt(location)); });
        });
    });
}

} // namespace emberglass::jfr
