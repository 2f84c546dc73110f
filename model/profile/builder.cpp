#include "profile/builder.h"

#include "base/error.h"

namespace emberglass {

void ProfileBuilder::transact(const std::function<void()>& read)
{
    const Sizes code = sizes();
    const size_t stacks = m_stacks.size();
    const size_t recordings = m_unmerged.size();
    const uint64_t items = m_budget.items();
    try {
        read();
    } catch (const std::exception& failure) {
        returnTo(code);
        m_stacks.truncate(stacks);
        m_frameCounter.forgetFrom(code.locations, stacks);
        m_unmerged.resize(std::min(recordings, m_unmerged.size()));
        // What passed a limit must not count against later messages. Damage does count, or each of a folder's many
        // damaged files could use up the whole allowance.
        if (dynamic_cast<const FatalError*>(&failure))
            m_budget.returnTo(items);
        throw;
    }
}

void ProfileBuilder::add(Recording recording)
{
    m_unmerged.push_back(std::move(recording));
}

ProfilePtr ProfileBuilder::snapshot()
{
    std::vector<Recording> recordings = std::exchange(m_unmerged, {});
    const auto stacks = std::make_shared<const Stacks>(m_stacks.snapshot());
    m_frameCounter.countNew(tables(), *stacks, m_budget);
    auto profile = std::make_shared<Profile>(m_merger.merge(std::move(recordings), *this, m_budget));
    profile->code = publishCode();
    profile->stacks = stacks;
    return profile;
}

} // namespace emberglass
