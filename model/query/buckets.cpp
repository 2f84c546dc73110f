#include "query/buckets.h"

#include "base/error.h"
#include "base/parallel.h"
#include "query/eventmask.h"
#include "query/keyedcache.h"

namespace emberglass {
namespace {

/// Numbers pairs in the order in which they are first seen.
struct PairNumbers {
    HashMap<uint64_t, uint32_t> numbers;
    std::vector<std::pair<uint32_t, uint32_t>> pairs;

    uint32_t operator()(uint32_t first, uint32_t second)
    {
        const auto [entry, isNew] = numbers.try_emplace(uint64_t(first) << 32 | second, uint32_t(pairs.size()));
        if (isNew)
            pairs.emplace_back(first, second);
        return entry->second;
    }
};

/// A block's own groups. Each is a row that stands for all with the same slots.
struct BlockGroups {
    Buffer<uint32_t> ofEvents;
    std::vector<uint32_t> firstRows;
};

BlockGroups groupsOfBlock(const EventBlock& block, const std::vector<size_t>& columns, const std::stop_token& stop)
{
    BlockGroups result = {Buffer<uint32_t>(block.size(), 0), {}};
    for (const size_t position : columns) {
        throwIfStopped(stop);
        const Column column = block.columns[position].values ? block.columns[position] : Column::constant(0);
        PairNumbers numbers;
        result.firstRows.clear();
        column.withSlots([&](auto slotOf) {
            for (size_t row = 0; row < block.size(); ++row) {
                result.ofEvents[row] = numbers(result.ofEvents[row], uint32_t(slotOf(row)));
                if (result.ofEvents[row] == result.firstRows.size())
                    result.firstRows.push_back(uint32_t(row));
            }
        });
    }
    return result;
}

void sortIntoGroups(Buckets& buckets, const Profile& profile, const EventType& type, const std::stop_token& stop)
{
    std::vector<size_t> columns;
    std::ranges::transform(buckets.groupBy, std::back_inserter(columns),
                           [&](const std::string& key) { return requireAttribute(type, key); });
    std::vector<BlockGroups> blocks(type.blocks.size());
    parallelFor(blocks.size(), stop,
                [&](size_t block, size_t) { blocks[block] = groupsOfBlock(type.blocks[block], columns, stop); });

    KeyedCache<std::array<int64_t, 2>, uint32_t> nameIds;
    const auto nameOf = [&](size_t key, std::optional<Cell> value) {
        const Attribute& attribute = type.attributes[columns[key]];
        const auto text = StringId(attribute.kind == ValueKind::Text ? value.value_or(0) : 0);
        return nameIds({int64_t(2 * key + !value), value.value_or(0)}, text, [&] {
            buckets.groupNames.push_back(attribute.key + '='
                                         + (value ? attribute.toText(*value, profile.code.strings) : "[none]"));
            return uint32_t(buckets.groupNames.size() - 1);
        });
    };
    RunTable<uint32_t> groups;
    RunIndex<uint32_t> groupIds;
    PairNumbers numbers;
    std::vector<uint32_t> names(columns.size());
    for (size_t block = 0; block < blocks.size(); ++block) {
        throwIfStopped(stop);
        for (uint32_t& row : blocks[block].firstRows) {
            for (size_t key = 0; key < columns.size(); ++key)
                names[key] = nameOf(key, type.blocks[block].columns[columns[key]].at(row));
            row = names.size() == 1 ? names[0] : groupIds.intern(groups, names);
            if (row * names.size() == buckets.groups.size())
                buckets.groups.insert(buckets.groups.end(), names.begin(), names.end());
        }
        // Each first row has become its group, and now each event's group becomes its bucket.
        std::ranges::transform(
            *type.blocks[block].stacks, blocks[block].ofEvents, blocks[block].ofEvents.begin(),
            [&](StackId stack, uint32_t own) { return numbers(stack, blocks[block].firstRows[own]); });
        buckets.ofEvents[block] = std::make_shared<const Buffer<uint32_t>>(std::move(blocks[block].ofEvents));
    }
    for (const auto& [stack, group] : numbers.pairs)
        buckets.all.push_back({stack, group});
    buckets.isUsed.assign(buckets.all.size(), true);
}

} // namespace

Buckets sortIntoBuckets(const Profile& profile, const EventType& type, const std::vector<std::string>& groupBy,
                        const std::stop_token& stop)
{
    Buckets buckets;
    buckets.groupBy = groupBy;
    buckets.ofEvents.resize(type.blocks.size());
    if (!groupBy.empty()) {
        sortIntoGroups(buckets, profile, type, stop);
        return buckets;
    }
    for (StackId stack = 0; stack < profile.stacks->size(); ++stack)
        buckets.all.push_back({stack, 0});
    buckets.isUsed.assign(buckets.all.size(), false);
    for (size_t block = 0; block < type.blocks.size(); ++block) {
        throwIfStopped(stop);
        buckets.ofEvents[block] = type.blocks[block].stacks;
        for (const StackId stack : *type.blocks[block].stacks)
            buckets.isUsed[stack] = true;
    }
    return buckets;
}

} // namespace emberglass
