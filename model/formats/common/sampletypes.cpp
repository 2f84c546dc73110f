#include "formats/common/sampletypes.h"

#include "base/units.h"
#include "formats/common/reader.h"
#include "profile/standardtypes.h"

namespace emberglass {
namespace {

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

Subject subjectNamed(std::string_view name)
{
    // async-profiler names a type for its engine.
    if (isOneOf(name,
                {"cpu", "cpu_time", "cpu-time", "cpu-samples", "cpu-clock", "task-clock", "itimer", "ctimer",
                 "perf_events"}))
        return Subject::CpuTime;
    if (isOneOf(name, {"wall", "wall_time", "wall-time"}))
        return Subject::WallTime;
    if (isOneOf(name, {"off_cpu", "delay", "contentions", "lock", "lock_time", "lock_count"}))
        return Subject::Waiting;
    if (name.starts_with("inuse_") || name.starts_with("heap-live")
        || isOneOf(name, {"space", "objects", "live", "retained"}))
        return Subject::Retained;
    return name.starts_with("alloc") ? Subject::Allocated : Subject::Unknown;
}

Dimension dimensionOf(const Attribute& attribute)
{
    return unitNamed(attribute.unit).dimension;
}

template <typename Test>
Attribute* findMeasure(EventType& part, const Test& test)
{
    const auto found
        = std::ranges::find_if(part.attributes, [&](const Attribute& each) { return each.isMeasure && test(each); });
    return found == part.attributes.end() ? nullptr : &*found;
}

/// A sampler's times are whole periods. Times that are not were measured, and rest on no count.
void addSamplesOfTime(EventType& part, const Attribute& time)
{
    const EventBlock& block = part.blocks[0];
    Column column = block.columns[&time - part.attributes.data()];
    const int64_t factor = unitNamed(time.unit).factor;
    const int64_t period = block.period.nanoseconds / factor;
    if (block.period.nanoseconds % factor != 0
        || std::ranges::any_of(column.values->cells, [&](Cell cell) { return cell % period != 0; }))
        return;
    Values counts = *column.values;
    std::ranges::transform(counts.cells, counts.cells.begin(), [&](Cell cell) { return cell / period; });
    column.values = std::make_shared<const Values>(std::move(counts));
    Attribute samples = measureAttribute(std::string(samplesMeasure), {}, Tr::tr("The samples taken"));
    samples.meaning = {.kind = MeasureKind::SampleCount, .subject = time.meaning.subject, .source = time.key};
    const std::string key = time.key;
    const std::string added = part.addColumn(std::move(samples), std::move(column));
    part.attribute(key)->meaning.samples = added;
}

} // namespace

Period samplingPeriod(int64_t length, StringId type, StringId unit, ProfileBuilder& builder)
{
    if (length <= 0)
        return {};
    Period period = {length, type, unit};
    const Unit known = unitNamed(builder.text(unit));
    // .NET's profilers state 1 ns where they mean none.
    constexpr int64_t shortest = 1'000;
    if (int64_t nanoseconds = 0; known.dimension == Dimension::Time
        && !__builtin_mul_overflow(length, known.factor, &nanoseconds) && nanoseconds >= shortest)
        period.nanoseconds = nanoseconds;
    return period;
}

Meaning meaningOfSampleType(std::string_view name, std::string_view unit, const Period& period, Temporality temporality,
                            ProfileBuilder& builder)
{
    const Dimension dimension = unitNamed(unit).dimension;
    Meaning meaning = {.subject = subjectNamed(name)};
    const bool isSamples = dimension == Dimension::None && isOneOf(name, {"samples", "sample"});
    if (isSamples && period.nanoseconds > 0) // py-spy gives its period no type.
        meaning.subject = period.type == 0 ? Subject::CpuTime : subjectNamed(builder.text(period.type));
    if (name == "events" && dimension == Dimension::Time) // The eBPF profiler's first name for off-CPU time.
        meaning.subject = Subject::Waiting;

    const bool isOfTime = meaning.subject == Subject::CpuTime || meaning.subject == Subject::WallTime;
    const bool isState
        = meaning.subject == Subject::Retained || isOneOf(name, {"goroutine", "goroutines", "threadcreate"});
    if (isState && temporality != Temporality::Delta)
        meaning.kind = MeasureKind::Snapshot;
    else if (temporality == Temporality::Cumulative)
        meaning.kind = MeasureKind::RunningTotal;
    else if (isSamples || (isOfTime && dimension == Dimension::None))
        meaning.kind = MeasureKind::SampleCount;
    return meaning;
}

QString descriptionOfSampleType(std::string_view name, const Meaning& meaning)
{
    const std::array<std::pair<std::string_view, QString>, 12> known = {{
        {"samples", Tr::tr("The samples taken")},
        {"cpu", meaning.kind == MeasureKind::SampleCount ? Tr::tr("The samples taken") : Tr::tr("Time on a processor")},
        {"off_cpu", Tr::tr("Time that threads spent off the processor, in those waits that were sampled")},
        {"events",
         meaning.subject == Subject::Waiting
             ? Tr::tr("Time that threads spent off the processor, in those waits that were sampled")
             : QString()},
        {"alloc_objects", Tr::tr("Objects allocated")},
        {"alloc_space", Tr::tr("Memory allocated")},
        {"inuse_objects", Tr::tr("Objects that were still in use")},
        {"inuse_space", Tr::tr("Memory that was still in use")},
        {"contentions", Tr::tr("Waits for a lock or a channel")},
        {"delay", Tr::tr("Time spent waiting")},
        {"goroutine", Tr::tr("Goroutines that existed")},
        {"threadcreate", Tr::tr("Threads created")},
    }};
    const auto* found = std::ranges::find_if(known, [&](const auto& entry) { return entry.first == name; });
    if (found == known.end() || found->second.isEmpty())
        return {};
    if (meaning.kind == MeasureKind::RunningTotal)
        return Tr::tr("%1, since the process started").arg(found->second);
    return meaning.subject == Subject::Retained && meaning.kind == MeasureKind::Amount
        ? Tr::tr("%1: the change over the profile's duration").arg(found->second)
        : found->second;
}

void relateCountsAndTimes(EventType& part)
{
    const int64_t period = part.blocks[0].period.nanoseconds;
    for (const Subject subject : {Subject::CpuTime, Subject::WallTime}) {
        Attribute* time = findMeasure(part, [&](const Attribute& each) {
            return each.meaning.subject == subject && dimensionOf(each) == Dimension::Time;
        });
        const Attribute* count = findMeasure(part, [&](const Attribute& each) {
            return each.meaning.kind == MeasureKind::SampleCount
                && (each.meaning.subject == subject || (time && each.meaning.subject == Subject::Unknown));
        });
        if (time && count) {
            time->meaning.samples = count->key;
        } else if (time && period > 0) {
            addSamplesOfTime(part, *time);
        } else if (count && period > 0) {
            addTimeOfSamples(part, std::string(count->key), period, subject);
        }
    }
}

std::string standardMeasureOf(const EventType& part, Subject subject)
{
    const auto firstOf = [&](Dimension dimension) {
        const auto found = std::ranges::find_if(part.attributes, [&](const Attribute& each) {
            return each.isMeasure && each.meaning.subject == subject && dimensionOf(each) == dimension;
        });
        return found == part.attributes.end() ? std::string() : found->key;
    };
    if (subject != Subject::CpuTime && subject != Subject::WallTime)
        return firstOf(Dimension::Size);
    const std::string time = firstOf(Dimension::Time);
    return time.empty() ? firstOf(Dimension::None) : time;
}

EventType asStandardType(EventType part, Subject subject, const std::string& measure)
{
    part.defaultMeasure = measure;
    if (subject == Subject::CpuTime)
        return asCpu(std::move(part));
    if (subject == Subject::WallTime)
        return asWall(std::move(part));
    return subject == Subject::Allocated ? asAllocations(std::move(part)) : asRetained(std::move(part));
}

} // namespace emberglass
