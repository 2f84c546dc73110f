#pragma once

#include <atomic>
#include <thread>

namespace emberglass {

/// For sections of a few dozen nanoseconds, where putting a thread to sleep would cost a hundred times the wait.
class SpinLock {
public:
    void lock()
    {
        constexpr int patience = 2000;
        while (m_isHeld.exchange(true, std::memory_order_acquire)) {
            for (int turn = 0; m_isHeld.load(std::memory_order_relaxed); turn += turn < patience) {
                if (turn == patience)
                    std::this_thread::yield();
            }
        }
    }
    void unlock() { m_isHeld.store(false, std::memory_order_release); }

private:
    std::atomic<bool> m_isHeld = false;
};

} // namespace emberglass
