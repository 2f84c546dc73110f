#include "query/analyses/eventlist.h"

#include "base/error.h"
#include "base/printable.h"
#include "query/analyses/tally.h"

#include "filter/editing.h"
#include "profile/standardtypes.h"
#include <ranges>

namespace emberglass {
namespace {

uint32_t rowOfEvent(const Result& result, const EventRef& event)
{
    return result.shaped->rowsOfBuckets(0)[(*result.events().sorted.ofEvents[event.block])[event.row]];
}

} // namespace

Buffer<EventRef> eventsBehind(const Result& result, const FrameSelection& frame, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    const EventScope scope(result, side.measure.meaning.kind == MeasureKind::Level ? side.rangeMask : side.mask, frame,
                           stop);
    Buffer<EventRef> events;
    events.reserve(countSelected(*side.type, scope.mask));
    for (const EventRun& run : scope.runs) {
        throwIfStopped(stop);
        scope.forEachIn(run, [&](size_t row, bool isSelected) {
            if (isSelected)
                events.push_back({run.blockIndex, uint32_t(row)});
        });
    }
    const auto timeOf = [&](const EventRef& event) { return side.type->blocks[event.block].timeAt(event.row); };
    if (std::ranges::is_sorted(events, {}, timeOf))
        return events;
    std::vector<std::pair<int64_t, EventRef>> timed(events.size());
    std::ranges::transform(events, timed.begin(),
                           [&](const EventRef& event) { return std::pair(timeOf(event), event); });
    throwIfStopped(stop);
    std::ranges::stable_sort(timed, {}, [](const auto& entry) { return entry.first; });
    std::ranges::copy(timed | std::views::values, events.begin());
    return events;
}

std::vector<StackEntry> stackEntriesOf(const Result& result, const EventRef& event)
{
    const CodeTables& code = result.profile().code;
    const StackShaper& shaper = result.shaped->shaper(0);
    Buffer<uint32_t> positions;
    shaper.apply((*result.events().type->blocks[event.block].stacks)[event.row], positions);
    std::vector<StackEntry> entries;
    for (const uint32_t position : positions | std::views::reverse) {
        if (const StackShaper::Entry& entry = shaper.entry(position); entry.frame)
            entries.push_back({result.shaped->names().function(code, entry.location, *entry.frame),
                               code.strings[code.functions[entry.frame->function].file], entry.frame->line});
        else
            entries.push_back({std::string((*result.shaped->labels())[shaper.label(position)].name)});
    }
    return entries;
}

QStringList stackOf(const Result& result, const EventRef& event)
{
    QStringList lines;
    for (StackEntry& entry : stackEntriesOf(result, event)) {
        if (entry.line > 0)
            entry.name.append("  ").append(baseName(entry.file)).append(":" + std::to_string(entry.line));
        lines << printable(entry.name);
    }
    return lines;
}

FrameSelection selectionAt(const Result& result, const EventRef& event, size_t entry)
{
    const StackEntry picked = stackEntriesOf(result, event)[entry];
    FrameSelection selection = {.name = picked.name, .line = picked.line};
    if (!result.view.shape.hasBoxPerFrame())
        return selection; // Those merge neighbours, so their boxes are not the frames.
    PathReader read(*result.shaped->paths());
    const std::span<const LabelId> path = read(rowOfEvent(result, event));
    for (const LabelId label : path.first(path.size() - entry))
        selection.path.emplace_back((*result.shaped->labels())[label].name);
    selection.name = selection.path.back();
    return selection;
}

std::optional<EventChoice> threadDuring(const Result& result, const EventRef& event)
{
    const EventType& type = *result.events().type;
    const EventBlock& block = type.blocks[event.block];
    const std::optional<size_t> length = type.findLength();
    const std::optional<size_t> name = type.findAttribute(AttributeRole::Thread);
    const int64_t start = block.timeAt(event.row);
    if (!length || !name || start == noTime)
        return {};
    const EventType* wall = result.profile().findType(wallType);
    const EventType* shown = wall ? wall : result.profile().findType(cpuType);
    if (!shown || !shown->findAttribute(type.attributes[*name].key))
        shown = &type;
    const TextTable& strings = result.profile().code.strings;
    QStringList conditions = {conditionFor(type.attributes[*name], block.column(*name).at(event.row), strings)};
    // Virtual threads have no names.
    for (size_t id = 0; block.column(*name).at(event.row).value_or(0) == 0 && id < type.attributes.size(); ++id) {
        if (type.attributes[id].role == AttributeRole::ThreadId && shown->findAttribute(type.attributes[id].key))
            conditions << conditionFor(type.attributes[id], block.column(id).at(event.row), strings);
    }
    return EventChoice{shown->name,
                       {},
                       joinConditions(conditions),
                       {start, endOfSpan(start, std::max<int64_t>(1, block.column(*length).weightAt(event.row)))}};
}

LabelId leafOf(const Result& result, const EventRef& event)
{
    return result.shaped->paths()->rows()[rowOfEvent(result, event)].own().back();
}

} // namespace emberglass
