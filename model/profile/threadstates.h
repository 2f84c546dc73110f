#pragma once

#include "profile/events.h"
#include <array>

namespace emberglass {

/// What a thread was doing, as the type `wall` tells it.
enum class ThreadState : uint8_t { Running, Lock, Park, Sleep, Io, Native, OffCpu };

constexpr auto threadStateNames
    = std::to_array<std::string_view>({"running", "lock", "park", "sleep", "io", "native", "off-cpu"});

/// The attributes of `wall`. A thread is idle while it waits for work.
constexpr std::string_view stateKey = "state";
constexpr std::string_view idleKey = "idle";

/// "Blocked on a lock"
[[nodiscard]] QString describeState(ThreadState state);

/// Reads the states of a type's events.
class ThreadStates {
public:
    ThreadStates(const EventType& type, const TextTable& strings);

    /// False for any type but a `wall` that has states.
    explicit operator bool() const { return m_state.has_value(); }
    /// Where it is not known, an event counts as running.
    [[nodiscard]] ThreadState at(const EventBlock& block, size_t row) const;
    [[nodiscard]] bool isIdle(const EventBlock& block, size_t row) const
    {
        return m_idle && block.column(*m_idle).at(row) == 1;
    }

private:
    std::optional<size_t> m_state;
    std::optional<size_t> m_idle;
    const TextTable* m_strings;
};

} // namespace emberglass
