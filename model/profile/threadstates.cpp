#include "profile/threadstates.h"

#include "base/tr.h"
#include "profile/standardtypes.h"

namespace emberglass {

QString describeState(ThreadState state)
{
    switch (state) {
    case ThreadState::Running: return Tr::tr("Running");
    case ThreadState::Lock: return Tr::tr("Blocked on a lock");
    case ThreadState::Park: return Tr::tr("Parked or waiting");
    case ThreadState::Sleep: return Tr::tr("Sleeping");
    case ThreadState::Io: return Tr::tr("In input or output");
    case ThreadState::Native: return Tr::tr("In native code");
    case ThreadState::OffCpu: break;
    }
    return Tr::tr("Off the CPU");
}

ThreadStates::ThreadStates(const EventType& type, const TextTable& strings)
    : m_strings(&strings)
{
    const std::optional<size_t> state = type.findAttribute(AttributeRole::State);
    if (type.name != wallType || !state || type.attributes[*state].kind != ValueKind::Text)
        return;
    m_state = state;
    m_idle = type.findAttribute(idleKey);
}

ThreadState ThreadStates::at(const EventBlock& block, size_t row) const
{
    const std::string_view name = m_state ? (*m_strings)[StringId(block.column(*m_state).at(row).value_or(0))] : "";
    return ThreadState(size_t(std::ranges::find(threadStateNames, name) - threadStateNames.begin())
                       % threadStateNames.size());
}

} // namespace emberglass
