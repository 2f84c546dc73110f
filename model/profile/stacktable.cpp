#include "profile/stacktable.h"

#include <mutex>

namespace emberglass {

StackTable::Candidate::Candidate(std::span<const LocationId> rootFirst, bool isTruncated)
    : frames(rootFirst)
    , truncated(isTruncated && !rootFirst.empty())
    , hash(RunIndex<LocationId>::hashOf(rootFirst) + truncated) // So that the hash alone tells the two apart.
{
    checkStackDepth(rootFirst.size());
}

StackTable::StackTable(ExpansionBudget* budget)
    : m_budget(budget)
{
    intern({}, false);
}

void StackTable::countFrames(uint64_t count)
{
    if (m_budget)
        m_budget->countItems(count);
}

StackId StackTable::intern(std::span<const LocationId> rootFirst, bool truncated)
{
    const Candidate stack(rootFirst, truncated);
    countFrames(rootFirst.size());
    const std::scoped_lock lock(m_mutex);
    return intern(stack, m_arena);
}

StackId StackTable::intern(const Candidate& stack, Arena<LocationId>& arena)
{
    const auto isSame = [&](StackId id) { return haveEqualBytes(stack.frames, m_stacks.runs[id]); };
    if (const StackId* known = m_ids.find(stack.hash, isSame))
        return *known;
    const std::span<LocationId> place = arena.allocate(stack.frames.size());
    if (place.data() != stack.frames.data())
        std::ranges::copy(stack.frames, place.begin());
    m_stacks.truncated.append(stack.truncated);
    const StackId id = m_stacks.runs.adopt(place);
    m_ids.insert(stack.hash, id);
    return id;
}

void StackTable::internAll(std::span<const Candidate> stacks, Arena<LocationId>& arena, StackId* ids)
{
    const std::scoped_lock lock(m_mutex);
    for (const Candidate& stack : stacks)
        m_ids.prefetchSlot(stack.hash);
    for (size_t index = 0; index < stacks.size(); ++index) {
        const StackId* likely = m_ids.guess(stacks[index].hash);
        m_stacks.runs.prefetchPlace(ids[index] = likely ? *likely : StackId(0));
    }
    for (const StackId likely : std::span(ids, stacks.size()))
        fetchEarly(m_stacks.runs[likely].data(), m_stacks.runs[likely].size_bytes());
    for (size_t index = 0; index < stacks.size(); ++index)
        ids[index] = intern(stacks[index], arena);
}

std::vector<LocationId> StackTable::locationsOf(StackId stack)
{
    const std::scoped_lock lock(m_mutex);
    return {m_stacks.runs[stack].begin(), m_stacks.runs[stack].end()};
}

StackId StackTable::extended(StackId stack, LocationId leaf)
{
    std::unique_lock lock(m_mutex);
    std::vector<LocationId> locations(m_stacks.runs[stack].begin(), m_stacks.runs[stack].end());
    const bool truncated = m_stacks.truncated[stack];
    lock.unlock();
    locations.push_back(leaf);
    return intern(locations, truncated);
}

void StackTable::truncate(size_t count)
{
    if (count == size())
        return;
    m_stacks.runs.truncate(count);
    m_stacks.truncated.truncate(count);
    m_ids.forgetFrom(StackId(count));
}

Stacks StackTable::snapshot() const
{
    Stacks stacks = m_stacks;
    stacks.runs.keep(m_arena);
    for (const Arena<LocationId>& arena : m_idleArenas)
        stacks.runs.keep(arena);
    return stacks;
}

StackList::StackList(StackTable& table)
    : m_table(table)
{
    const std::scoped_lock lock(table.m_mutex);
    if (table.m_idleArenas.empty())
        m_arena.emplace_back();
    else
        m_arena.splice(m_arena.end(), table.m_idleArenas, table.m_idleArenas.begin());
}

StackList::~StackList()
{
    const std::scoped_lock lock(m_table.m_mutex);
    m_table.m_idleArenas.splice(m_table.m_idleArenas.begin(), m_arena);
}

uint32_t StackList::add(std::span<const LocationId> rootFirst, bool truncated)
{
    constexpr size_t stacksInBatch = 64;
    StackTable::Candidate stack(rootFirst, truncated);
    if (m_pending.size() == stacksInBatch || rootFirst.size() > m_room.size()) {
        flush();
        m_room = m_arena.front().room(rootFirst.size());
    }
    std::ranges::copy(rootFirst, m_room.begin());
    stack.frames = std::exchange(m_room, m_room.subspan(rootFirst.size())).first(rootFirst.size());
    m_pending.push_back(stack);
    return uint32_t(m_ids.size() + m_pending.size() - 1);
}

void StackList::flush()
{
    uint64_t frames = 0;
    for (const StackTable::Candidate& stack : m_pending)
        frames += stack.frames.size();
    m_table.countFrames(frames);
    m_ids.resize(m_ids.size() + m_pending.size());
    m_table.internAll(m_pending, m_arena.front(), m_ids.data() + m_ids.size() - m_pending.size());
    m_pending.clear();
    m_room = {};
}

Buffer<StackId> StackList::take()
{
    flush();
    return std::exchange(m_ids, {});
}

} // namespace emberglass
