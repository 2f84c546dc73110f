#include "profile/merge.h"

#include "base/decimal.h"
#include "base/parallel.h"
#include "profile/enclosing.h"

namespace emberglass {
namespace {

std::optional<int64_t> earliestTime(const Recording& recording)
{
    std::optional<int64_t> earliest;
    for (const EventType& type : recording.types) {
        if (type.eventCount > type.untimedCount)
            earliest = std::min(earliest.value_or(type.firstTime), type.firstTime);
    }
    return earliest;
}

/// Counts the events of a type of one block. The times are still those of the file's clock.
void summarizePart(EventType& part)
{
    if (part.blocks.empty() || !part.blocks[0].stacks)
        part.setEvents({});
    const EventBlock& block = part.blocks[0];
    part.eventCount = part.untimedCount = block.size();
    part.hasStacks = std::ranges::any_of(*block.stacks, [](StackId stack) { return stack != 0; });
    if (!block.times)
        return;
    size_t untimed = 0;
    int64_t first = std::numeric_limits<int64_t>::max();
    int64_t last = noTime;
    for (const int64_t time : *block.times) {
        untimed += time == noTime;
        first = time == noTime ? first : std::min(first, time);
        last = std::max(last, time);
    }
    part.untimedCount = untimed;
    part.firstTime = first;
    part.lastTime = last;
}

/// Fills in the clock and the start of each origin. Returns the earliest date among them.
std::optional<int64_t> settleClocks(std::span<Recording> recordings)
{
    std::optional<int64_t> startDate;
    for (Recording& recording : recordings) {
        Origin& origin = recording.origin;
        origin.start = origin.start.or_else([&] { return earliestTime(recording); });
        if (!origin.start)
            origin.clock = Clock::Absent;
        if (origin.clock == Clock::Date && *origin.start < earliestDate)
            origin.clock = Clock::Monotonic;
        if (origin.clock == Clock::Date)
            startDate = std::min(startDate.value_or(*origin.start), *origin.start);
    }
    return startDate;
}

} // namespace

void RecordingMerger::add(Recording recording)
{
    const Origin& origin = recording.origin;
    const uint32_t position = recording.continuedOrigin.value_or(m_outline.files.size());
    if (!recording.continuedOrigin)
        m_outline.files.push_back({origin});
    File& file = m_outline.files[position];
    if (file.origin.clock == Clock::Absent)
        file.origin.clock = origin.clock;
    if (recording.continuedOrigin && origin.start && origin.clock == file.origin.clock)
        file.origin.cover(*origin.start, origin.duration.value_or(0));
    file.notices.add(recording.notices);
    m_outline.landmarks.append_range(recording.landmarks);
    m_outline.sources.append_range(recording.sources);

    // Files with dates keep their distance. The others start together with the profile.
    if (origin.clock != Clock::Date && !file.undatedStart)
        file.undatedStart = origin.start;
    const int64_t zero = origin.clock == Clock::Date ? *m_outline.startDate : file.undatedStart.value_or(0);
    if (origin.duration) {
        const int64_t end = saturated(Int128(origin.start.value_or(zero)) - zero + *origin.duration);
        m_outline.statedEnd = std::max(m_outline.statedEnd, end);
    }
    const uint32_t earlierSnapshots = file.snapshotCount;
    for (EventType& part : recording.types) {
        EventBlock& block = part.onlyBlock();
        block.origin = position;
        block.timeOrigin = zero;
        block.snapshotNumber += earlierSnapshots;
        file.snapshotCount = std::max(file.snapshotCount, block.snapshotNumber + 1);
        part.firstTime = saturated(Int128(part.firstTime) - zero);
        part.lastTime = saturated(Int128(part.lastTime) - zero);
        m_parts.push_back(std::move(part));
    }
}

void RecordingMerger::sortNewPartsIntoTypes(CodeInterner& code)
{
    HashMap<uint32_t, Column> fileColumns;
    for (; m_types.partCount < m_parts.size(); ++m_types.partCount) {
        const EventType& part = m_parts[m_types.partCount];
        const uint32_t origin = part.blocks[0].origin;
        const Column& file = cached(fileColumns, origin, [&] {
            return m_outline.files.size() > 1
                ? Column::constant(code.string(m_outline.files[origin].origin.name.toStdString()))
                : Column();
        });
        for (std::string name = part.name.empty() ? "sample" : part.name;;) {
            const auto [entry, isNew] = m_types.positions.try_emplace(name, m_types.mergers.size());
            TypeMerger& merger = isNew ? m_types.mergers.emplace_back() : m_types.mergers[entry->second];
            const Attribute* clash = merger.clashingMeasure(part);
            if (!clash) {
                merger.add(name, part, file);
                break;
            }
            name = withUnit(name, clash->unit);
        }
    }
}

Profile RecordingMerger::publish(CodeInterner& code, ExpansionBudget& budget)
{
    Profile profile;
    profile.sources = m_outline.sources;
    profile.landmarks = m_outline.landmarks;
    profile.startDate = m_outline.startDate;
    profile.statedEnd = m_outline.statedEnd;
    for (const File& file : m_outline.files) {
        profile.origins.push_back(file.origin);
        for (const Notice& notice : file.notices.all())
            profile.notices.emplace_back(notice).file = file.origin.name;
    }
    Notices notices;
    for (TypeMerger& merger : m_types.mergers)
        profile.types.push_back(merger.publish(code, budget, notices));
    profile.notices.append_range(notices.all());
    addKeysOfEnclosingEvents(profile.types);
    std::ranges::stable_sort(profile.types, std::greater(), [](const EventType& type) {
        return std::tuple(type.eventCount > 0, type.hasStacks, type.interest, type.interest > 0 ? 0 : type.eventCount);
    });
    return profile;
}

Profile RecordingMerger::merge(std::vector<Recording> recordings, CodeInterner& code, ExpansionBudget& budget)
{
    std::vector<EventType*> parts;
    for (Recording& recording : recordings) {
        for (EventType& part : recording.types)
            parts.push_back(&part);
    }
    parallelFor(parts.size(), {}, [&](size_t part, size_t) { summarizePart(*parts[part]); });
    const Outline earlier = m_outline;
    const size_t earlierParts = m_parts.size();
    try {
        const std::optional<int64_t> startDate = settleClocks(recordings);
        m_outline.startDate = earlier.startDate ? earlier.startDate : startDate;
        for (Recording& recording : recordings)
            add(std::move(recording));
        if (earlier.files.size() == 1 && m_outline.files.size() > 1) // The first file's events now need its name.
            m_types = {};
        sortNewPartsIntoTypes(code);
        return publish(code, budget);
    } catch (...) {
        m_outline = earlier;
        m_parts.resize(earlierParts);
        m_types = {};
        throw;
    }
}

} // namespace emberglass
