#include "formats/jfr/samples.h"

#include "base/tr.h"
#include "base/units.h"
#include "profile/standardtypes.h"

namespace emberglass::jfr {
namespace {

constexpr const char* executionSample = "jdk.ExecutionSample";
constexpr int64_t usualInterval = 10'000'000;

/// Where several samplers ran at once, only the best counts. From the worst to the best:
enum class Sampler { Jdk, AsyncProfiler, Datadog, JdkCpuTime };

struct CpuSamples {
    EventType part;
    Sampler sampler;
    const ChunkEvents* chunk;
};

/// `count` is the measure that counts the part's samples. `period` is 0 if it is not known.
void stateSamples(EventType& part, std::string_view count, Subject subject, int64_t period, ProfileBuilder& builder)
{
    Attribute* counted = part.attribute(count);
    if (!counted || counted->kind == ValueKind::Double || !counted->isMeasure)
        counted = nullptr;
    (counted ? counted->meaning : part.eventMeaning) = {.kind = MeasureKind::SampleCount, .subject = subject};
    part.defaultMeasure = counted ? count : eventCountMeasure;
    if (subject == Subject::WallTime)
        part.interest = interest::wallSamples;
    if (period <= 0)
        return;
    part.onlyBlock().period = {period, builder.string(subject == Subject::CpuTime ? "cpu" : "wall"),
                               builder.string(units::nanoseconds), period};
    addTimeOfSamples(part, std::string(part.defaultMeasure), period, subject);
}

/// async-profiler writes 0 for its default, which is longer for the wall clock.
int64_t intervalOf(const ChunkEvents& chunk, bool isWall)
{
    std::string setting = isWall ? chunk.setting(executionSample, "wall") : "";
    setting = setting.empty() ? chunk.setting(executionSample, "interval") : setting;
    return setting == "0" ? usualInterval * (isWall ? 5 : 1) : quantityIn(setting);
}

/// The rows whose state is STATE_DEFAULT, which is how async-profiler marks CPU samples since 2.10; or the others.
std::vector<uint32_t> rowsOfCpuEngine(const EventType& part, bool isOfEngine, ProfileBuilder& builder)
{
    const FieldReader states(part, "state");
    const StringId mark = builder.string("STATE_DEFAULT");
    std::vector<uint32_t> rows;
    for (uint32_t row = 0; row < sizeOf(part); ++row) {
        if ((states.text(row) == mark) == isOfEngine)
            rows.push_back(row);
    }
    return rows;
}

bool hasState(const EventType& part, StringId state)
{
    const std::optional<size_t> column = part.findAttribute("state");
    if (!column || part.attributes[*column].kind != ValueKind::Text)
        return false;
    const Buffer<Cell>& cells = part.blocks[0].columns[*column].values->cells;
    return std::ranges::find(cells, Cell(state)) != cells.end();
}

/// async-profiler's ExecutionSample holds whatever it was asked for: CPU or wall samples, both, or any perf event.
std::optional<EventType> describeAsyncSamples(EventType& part, const ChunkEvents& chunk, ProfileBuilder& builder)
{
    const std::string event = chunk.setting("jdk.ActiveRecording", "event");
    constexpr std::array<std::string_view, 6> timers = {"", "cpu", "itimer", "ctimer", "cpu-clock", "task-clock"};
    const bool isTimer = std::ranges::find(timers, event) != timers.end();
    const std::vector<uint32_t> marked = rowsOfCpuEngine(part, true, builder);
    const bool hasWall = event == "wall" || !chunk.setting(executionSample, "wall").empty()
        || (event.empty() && hasState(part, builder.string("STATE_SLEEPING")));
    if (marked.empty() && hasWall) {
        stateSamples(part, {}, Subject::WallTime, intervalOf(chunk, true), builder);
        return {};
    }
    const bool isMixed = !marked.empty() && marked.size() < sizeOf(part);
    if (!isTimer && event != "cycles" && event != "cpu-cycles") {
        part.addCaveat(Tr::tr("These are samples of “%1”, not of CPU time.").arg(toQString(event)).toStdString());
        part.interest = interest::preferredByFile;
        return {};
    }
    EventType cpu = part;
    if (isMixed)
        cpu.keepRows(marked);
    stateSamples(cpu, {}, Subject::CpuTime, isTimer ? intervalOf(chunk, false) : 0, builder);
    if (isMixed)
        part.addCaveat(Tr::tr("CPU samples (STATE_DEFAULT) and wall-clock samples are mixed here. The type “cpu” has "
                              "the former alone.")
                           .toStdString());
    else
        part = cpu;
    return cpu;
}

void describeExecutionSamples(ChunkEvents& chunk, std::vector<CpuSamples>& found, ProfileBuilder& builder)
{
    EventType* part = chunk.find(executionSample);
    if (!part)
        return;
    if (chunk.isFromAsyncProfiler() || hasState(*part, builder.string("STATE_DEFAULT"))) {
        if (std::optional<EventType> cpu = describeAsyncSamples(*part, chunk, builder))
            found.push_back({std::move(*cpu), Sampler::AsyncProfiler, &chunk});
        return;
    }
    stateSamples(*part, {}, Subject::CpuTime, quantityIn(chunk.setting(executionSample, "period")), builder);
    part->addCaveat(
        Tr::tr("The JDK's sampler sees only Java code, and only a few threads at each tick, so the time is a "
               "lower bound. Native code and the garbage collector are missing.")
            .toStdString());
    found.push_back({*part, Sampler::Jdk, &chunk});
}

void describeCpuTimeSamples(ChunkEvents& chunk, std::vector<CpuSamples>& found)
{
    EventType* part = chunk.find("jdk.CPUTimeSample");
    if (!part)
        return;
    part->eventMeaning = {.kind = MeasureKind::SampleCount, .subject = Subject::CpuTime};
    if (Attribute* period = part->attribute("samplingPeriod");
        period && period->isMeasure && period->kind == ValueKind::Signed) {
        period->meaning = {.subject = Subject::CpuTime, .samples = std::string(eventCountMeasure)};
        part->defaultMeasure = period->key;
    }
    if (const EventType* losses = chunk.find("jdk.CPUTimeSamplesLost")) {
        const FieldReader counts(*losses, "lostSamples");
        for (size_t row = 0; row < sizeOf(*losses); ++row)
            part->lostCount
                = saturated(Int128(part->lostCount) + std::max<int64_t>(0, counts.integer(row).value_or(0)));
    }
    found.push_back({*part, Sampler::JdkCpuTime, &chunk});
}

void describeOtherSamples(ChunkEvents& chunk, std::vector<CpuSamples>& found, ProfileBuilder& builder)
{
    if (EventType* part = chunk.find("datadog.ExecutionSample")) {
        stateSamples(*part, "weight", Subject::CpuTime, quantityIn(chunk.setting(part->name, "interval")), builder);
        found.push_back({*part, Sampler::Datadog, &chunk});
    }
    if (EventType* part = chunk.find("datadog.MethodSample")) {
        stateSamples(*part, "weight", Subject::WallTime, quantityIn(chunk.setting(part->name, "interval")), builder);
        part->addCaveat(
            Tr::tr("Only some threads are sampled at each tick, so the time is a lower bound.").toStdString());
    }
    if (EventType* part = chunk.find("profiler.WallClockSample")) {
        stateSamples(*part, "samples", Subject::WallTime, intervalOf(chunk, true), builder);
        // A batch of samples is spread over its time, which older versions do not write.
        if (Attribute* time = part->attribute(timeMeasure); time && !part->findLength())
            time->meaning.kind = MeasureKind::Span;
    }
    if (EventType* part = chunk.find("profiler.WallClockSleeping")) { // Of a fork of async-profiler.
        stateSamples(*part, "samplesCount", Subject::WallTime, intervalOf(chunk, true), builder);
        part->interest = 0;
        if (EventType* awake = chunk.find(executionSample))
            awake->addCaveat(
                Tr::tr("The file has more such events, in other types: %1.").arg(toQString(part->name)).toStdString());
    }
    if (EventType* part = chunk.find("jdk.NativeMethodSample")) {
        part->eventMeaning.kind = MeasureKind::SampleCount;
        part->addCaveat(Tr::tr("One thread in native code is sampled at each tick, whether it runs or waits. These are "
                               "not samples of CPU time.")
                            .toStdString());
    }
}

/// async-profiler 2.10 to 3 put them in one type.
std::optional<EventType> wallAmongCpuSamples(ChunkEvents& chunk, ProfileBuilder& builder)
{
    const EventType* part = chunk.find(executionSample);
    if (!part || !hasState(*part, builder.string("STATE_DEFAULT")))
        return {};
    const std::vector<uint32_t> rows = rowsOfCpuEngine(*part, false, builder);
    if (rows.empty() || rows.size() == sizeOf(*part))
        return {};
    EventType wall = *part;
    wall.keepRows(rows);
    stateSamples(wall, {}, Subject::WallTime, intervalOf(chunk, true), builder);
    return wall;
}

bool isOfWallClock(const EventType& part)
{
    return part.eventMeaning.subject == Subject::WallTime
        || std::ranges::contains(part.attributes, Subject::WallTime,
                                 [](const Attribute& each) { return each.meaning.subject; });
}

bool ranTogether(const CpuSamples& first, const CpuSamples& second)
{
    const auto spanOf = [](const CpuSamples& samples) {
        const EventBlock& block = samples.part.blocks[0];
        return block.times ? std::ranges::minmax(*block.times) : std::ranges::minmax_result<int64_t>{noTime, noTime};
    };
    if (first.chunk == second.chunk)
        return true;
    const auto [firstFrom, firstTo] = spanOf(first);
    const auto [secondFrom, secondTo] = spanOf(second);
    return firstFrom <= secondTo && secondFrom <= firstTo;
}

} // namespace

SampleParts describeSamples(std::span<ChunkEvents> chunks, ProfileBuilder& builder)
{
    std::vector<CpuSamples> found;
    SampleParts parts;
    for (ChunkEvents& chunk : chunks) {
        if (std::optional<EventType> wall = wallAmongCpuSamples(chunk, builder))
            parts.wall.push_back(std::move(*wall));
        describeCpuTimeSamples(chunk, found);
        describeExecutionSamples(chunk, found, builder);
        describeOtherSamples(chunk, found, builder);
        for (const EventType& part : chunk.types) {
            if (sizeOf(part) > 0 && isOfWallClock(part))
                parts.wall.push_back(part);
        }
    }
    for (const CpuSamples& samples : found) {
        const auto isBetter = [&](const CpuSamples& other) {
            const bool mayOverlap = other.chunk == samples.chunk || other.sampler != Sampler::JdkCpuTime;
            return other.sampler > samples.sampler && mayOverlap && ranTogether(other, samples);
        };
        if (std::ranges::none_of(found, isBetter))
            parts.cpu.push_back(asCpu(samples.part));
    }
    return parts;
}

} // namespace emberglass::jfr
