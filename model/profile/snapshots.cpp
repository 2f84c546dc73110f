#include "profile/snapshots.h"

#include "base/decimal.h"

#include <map>

namespace emberglass {
namespace {

using TotalsByStack = HashMap<StackId, double>;

TotalsByStack totalsOf(const Snapshot& snapshot, const EventType& type, size_t measure)
{
    TotalsByStack totals;
    for (const uint32_t index : snapshot.blocks) {
        const EventBlock& block = type.blocks[index];
        for (size_t row = 0; row < block.size(); ++row)
            totals[(*block.stacks)[row]] += double(block.columns[measure].weightAt(row));
    }
    return totals;
}

bool couldFollow(const TotalsByStack& later, const TotalsByStack& earlier)
{
    return std::ranges::all_of(earlier, [&](const auto& entry) { return valueOr(later, entry.first) >= entry.second; });
}

} // namespace

std::vector<Snapshot> snapshotsOf(const EventType& type)
{
    std::map<std::tuple<int64_t, uint32_t, uint32_t, uint64_t>, Snapshot> inOrder;
    for (uint32_t index = 0; index < type.blocks.size(); ++index) {
        const EventBlock& block = type.blocks[index];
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

void tellProcessesApart(EventType& type)
{
    for (EventBlock& block : type.blocks)
        block.process = block.process ? block.process : mixed(block.origin, 1);
    const auto total = std::ranges::find(type.attributes, MeasureKind::RunningTotal,
                                         [](const Attribute& attribute) { return attribute.meaning.kind; });
    if (total == type.attributes.end() || type.blocks.empty()
        || type.blocks.front().origin == type.blocks.back().origin)
        return;
    struct Latest {
        uint32_t origin;
        TotalsByStack totals;
    };
    HashMap<uint64_t, std::vector<Latest>> lookalikes;
    for (const Snapshot& snapshot : snapshotsOf(type)) {
        Latest next = {snapshot.origin, totalsOf(snapshot, type, total - type.attributes.begin())};
        std::vector<Latest>& processes = lookalikes[snapshot.process];
        const size_t number
            = std::ranges::find_if(processes,
                                   [&](const Latest& latest) {
                                       return latest.origin == next.origin || couldFollow(next.totals, latest.totals);
                                   })
            - processes.begin();
        processes.resize(std::max(processes.size(), number + 1));
        processes[number] = std::move(next);
        for (const uint32_t index : snapshot.blocks)
            type.blocks[index].process = mixed(snapshot.process, number);
    }
}

} // namespace emberglass
