#include "query/moments.h"

namespace emberglass {
namespace {

/// One from before the range stays a candidate: running totals may state their start, and hold events of later times.
bool isBeforeEnd(const TimeRange& range, int64_t time)
{
    return !range.to || time < *range.to;
}

EventMaskPtr maskOf(std::vector<Buffer<uint8_t>> blocks)
{
    auto mask = std::make_shared<EventMask>();
    mask->appendAll(std::move(blocks));
    return mask;
}

EventMaskPtr keepLatestSnapshots(const WeighedEvents& side, const EventChoice& choice, const EventMaskPtr& selected,
                                 const MomentSplit& split)
{
    const EventType& type = *side.type;
    std::vector<Buffer<uint8_t>> mask(type.blocks.size());
    const auto keep = [&](size_t block) {
        mask[block] = selected ? (*selected)[block] : Buffer<uint8_t>(type.blocks[block].size(), 1);
    };
    for (size_t block = 0; block < type.blocks.size(); ++block) {
        if (!type.blocks[block].snapshotTime)
            keep(block);
    }
    for (const Snapshot& snapshot : latestSnapshots(side, choice, split))
        std::ranges::for_each(snapshot.blocks, keep);
    return maskOf(std::move(mask));
}

EventMaskPtr keepLatestReadings(const WeighedEvents& side, const EventMaskPtr& selected, const MomentSplit& split,
                                const EventMaskPtr& known)
{
    const EventType& type = *side.type;
    std::vector<size_t> columns;
    for (size_t column = 0; column < type.attributes.size(); ++column) {
        const Attribute& attribute = type.attributes[column];
        if (attribute.role == AttributeRole::Gauge || std::ranges::find(split.keys, attribute.key) != split.keys.end())
            columns.push_back(column);
    }
    using Reading = std::tuple<int64_t, size_t, size_t>; // Its time, block and row.
    HashMap<std::vector<Cell>, Reading> latest;
    std::vector<Cell> gauge;
    for (size_t index = 0; index < type.blocks.size(); ++index) {
        const EventBlock& block = type.blocks[index];
        // Of the earlier readings, only those that were the latest can still be.
        const EventMaskPtr& candidates = known && index < known->size() ? known : selected;
        for (size_t row = 0; row < (candidates ? (*candidates)[index].size() : block.size()); ++row) {
            if ((candidates && !(*candidates)[index][row]) || !block.column(*side.measure.column).at(row))
                continue;
            const Reading reading = {block.timeAt(row), index, row};
            gauge = {Cell(block.process), Cell(split.binOf ? split.binOf(block.timeAt(row)) : 0)};
            for (const size_t column : columns) {
                const std::optional<Cell> value = block.column(column).at(row);
                gauge.insert(gauge.end(), {value.has_value(), value.value_or(0)});
            }
            Reading& newest = cached(latest, gauge, [&] { return reading; });
            newest = std::max(newest, reading);
        }
    }
    std::vector<Buffer<uint8_t>> mask(type.blocks.size());
    for (const auto& [key, reading] : latest) {
        const auto [time, block, row] = reading;
        mask[block].resize(type.blocks[block].size(), 0);
        mask[block][row] = 1;
    }
    return maskOf(std::move(mask));
}

} // namespace

std::vector<Snapshot> latestSnapshots(const WeighedEvents& side, const EventChoice& choice, const MomentSplit& split)
{
    const EventType& type = *side.type;
    const std::optional<size_t> file = type.findAttribute(AttributeRole::File);
    const bool splitsFiles = file && std::ranges::find(split.keys, type.attributes[*file].key) != split.keys.end();
    // A filter on `file` chooses among snapshots. Any other looks into the latest, where it may well find nothing.
    const std::vector<bool> isOfChosenFile = blocksOfChosenFiles(*side.profile, type, choice.where);
    std::vector<Snapshot> latest;
    HashMap<std::array<uint64_t, 3>, size_t> positions;
    for (Snapshot& snapshot : snapshotsOf(type.blocks)) {
        if (!isBeforeEnd(choice.range, snapshot.time) || !isOfChosenFile[snapshot.blocks[0]])
            continue;
        const std::array<uint64_t, 3> key
            = {snapshot.process, splitsFiles ? snapshot.origin : 0, split.binOf ? split.binOf(snapshot.time) : 0};
        const size_t position = positions.try_emplace(key, latest.size()).first->second;
        latest.resize(positions.size());
        latest[position] = std::move(snapshot);
    }
    return latest;
}

EventMaskPtr keepLatest(const WeighedEvents& side, const EventChoice& choice, const EventMaskPtr& selected,
                        const MomentSplit& split, const EventMaskPtr& known)
{
    if (side.measure.meaning.isOfSnapshots())
        return keepLatestSnapshots(side, choice, selected, split);
    return side.measure.meaning.kind == MeasureKind::Level ? keepLatestReadings(side, selected, split, known)
                                                           : selected;
}

} // namespace emberglass
