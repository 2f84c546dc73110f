#include "profile/merge.h"

#include "base/decimal.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "profile/snapshots.h"
#include "profile/typemerger.h"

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

/// Files with dates keep their distance. The others start together with the profile.
void alignClocks(std::vector<Recording>& recordings, Profile& profile)
{
    for (Recording& recording : recordings) {
        Origin& origin = recording.origin;
        const std::optional<int64_t> earliest = earliestTime(recording);
        if (!earliest && !origin.start)
            origin.clock = Clock::Absent;
        origin.start = origin.start ? origin.start : earliest;
        if (origin.clock == Clock::Date && *origin.start < earliestDate)
            origin.clock = Clock::Monotonic;
        if (origin.clock == Clock::Date)
            profile.startDate = std::min(profile.startDate.value_or(*origin.start), *origin.start);
    }
    for (Recording& recording : recordings) {
        const int64_t zero
            = recording.origin.clock == Clock::Date ? *profile.startDate : recording.origin.start.value_or(0);
        if (const Origin& origin = recording.origin; origin.duration) {
            const int64_t end = saturated(Int128(origin.start.value_or(zero)) - zero + *origin.duration);
            profile.statedEnd = std::max(profile.statedEnd, end);
        }
        for (EventType& part : recording.types) {
            part.blocks[0].origin = uint32_t(&recording - recordings.data());
            part.blocks[0].timeOrigin = zero;
            part.firstTime = saturated(Int128(part.firstTime) - zero);
            part.lastTime = saturated(Int128(part.lastTime) - zero);
        }
    }
}

void addFileAttribute(Recording& recording, ProfileBuilder& builder)
{
    const Column name = Column::constant(builder.string(recording.origin.name.toStdString()));
    const Attribute file = {.key = "file",
                            .kind = ValueKind::Text,
                            .description = Tr::tr("The file that the event was read from").toStdString(),
                            .role = AttributeRole::File};
    for (EventType& part : recording.types) {
        if ((part.eventCount > 0 || part.blocks[0].snapshotTime) && !part.findAttribute(file.key))
            part.addColumn(file, name);
    }
}

std::vector<TypeMerger> groupByName(std::vector<Recording>& recordings)
{
    std::vector<TypeMerger> mergers;
    HashMap<std::string, size_t> positions;
    for (Recording& recording : recordings) {
        for (EventType& part : recording.types) {
            for (std::string name = part.name.empty() ? "sample" : part.name;;) {
                const auto [entry, isNew] = positions.try_emplace(name, mergers.size());
                TypeMerger& merger = isNew ? mergers.emplace_back() : mergers[entry->second];
                const Attribute* clash = merger.clashingMeasure(part);
                if (!clash) {
                    merger.add(name, part);
                    break;
                }
                name = withUnit(name, clash->unit);
            }
        }
    }
    return mergers;
}

} // namespace

void mergeRecordings(std::vector<Recording> recordings, ProfileBuilder& builder, Profile& profile)
{
    std::vector<EventType*> parts;
    for (Recording& recording : recordings) {
        for (EventType& part : recording.types)
            parts.push_back(&part);
    }
    parallelFor(parts.size(), {}, [&](size_t part, size_t) { summarizePart(*parts[part]); });
    alignClocks(recordings, profile);

    for (Recording& recording : recordings) {
        if (recordings.size() > 1)
            addFileAttribute(recording, builder);
        profile.origins.push_back(recording.origin);
        profile.landmarks.insert(profile.landmarks.end(), recording.landmarks.begin(), recording.landmarks.end());
        profile.sources.insert(profile.sources.end(), recording.sources.begin(), recording.sources.end());
        for (Notice notice : recording.notices.all()) {
            notice.file = recording.origin.name;
            profile.notices.push_back(std::move(notice));
        }
    }

    Notices notices;
    for (TypeMerger& merger : groupByName(recordings))
        tellProcessesApart(profile.types.emplace_back(merger.finish(builder, notices)));
    profile.notices.insert(profile.notices.end(), notices.all().begin(), notices.all().end());
    std::ranges::stable_sort(profile.types, std::greater(), [](const EventType& type) {
        return std::tuple(type.eventCount > 0, type.hasStacks, type.interest, type.interest > 0 ? 0 : type.eventCount);
    });
}

} // namespace emberglass
