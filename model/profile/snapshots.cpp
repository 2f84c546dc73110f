#include "profile/snapshots.h"

#include "base/decimal.h"

#include <map>

namespace emberglass {
namespace {

using TotalsByStack = HashMap<StackId, double>;

TotalsByStack totalsOf(const Snapshot& snapshot, std::span<const EventBlock> blocks, size_t measure)
{
    TotalsByStack totals;
    for (const uint32_t index : snapshot.blocks) {
        const EventBlock& block = blocks[index];
        for (size_t row = 0; row < block.size(); ++row)
            totals[(*block.stacks)[row]] += double(block.column(measure).weightAt(row));
    }
    return totals;
}

bool couldFollow(const TotalsByStack& later, const TotalsByStack& earlier)
{
    return std::ranges::all_of(earlier, [&](const auto& entry) { return valueOr(later, entry.first) >= entry.second; });
}

} // namespace

std::vector<Snapshot> snapshotsOf(std::span<const EventBlock> blocks)
{
    std::map<std::tuple<int64_t, uint32_t, uint32_t, uint64_t>, Snapshot> inOrder;
    for (uint32_t index = 0; index < blocks.size(); ++index) {
        const EventBlock& block = blocks[index];
        if (!block.snapshotTime)
            continue;
        const int64_t time
            = *block.snapshotTime == noTime ? noTime : saturated(Int128(*block.snapshotTime) - block.timeOrigin);
        inOrder
            .try_emplace({time, block.origin, block.snapshotNumber, block.process},
                         Snapshot{block.process, block.origin, time})
            .first->second.blocks.push_back(index);
    }
    std::vector<Snapshot> snapshots;
    snapshots.reserve(inOrder.size());
    for (auto& [key, snapshot] : inOrder)
        snapshots.push_back(std::move(snapshot));
    return snapshots;
}

void ProcessSplitter::split(std::span<EventBlock> blocks, size_t total)
{
    for (const Snapshot& snapshot : snapshotsOf(blocks)) {
        Latest next = {snapshot.origin, totalsOf(snapshot, blocks, total)};
        const auto isPredecessor = [&](const Latest& latest) {
            return latest.origin == next.origin || couldFollow(next.totals, latest.totals);
        };
        std::vector<Latest>& processes = m_lookalikes[snapshot.process];
        const size_t number = std::ranges::find_if(processes, isPredecessor) - processes.begin();
        processes.resize(std::max(processes.size(), number + 1));
        processes[number] = std::move(next);
        for (const uint32_t index : snapshot.blocks)
            blocks[index].process = mixed(snapshot.process, number);
    }
}

} // namespace emberglass
