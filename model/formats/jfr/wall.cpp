#include "formats/jfr/wall.h"

#include "base/units.h"
#include "formats/common/reader.h"
#include "formats/jfr/idlestacks.h"
#include "profile/spans.h"
#include "profile/standardtypes.h"
#include "profile/threadstates.h"

namespace emberglass::jfr {
namespace {

/// Replaces the recorder's own `state` by the standard one, and tells which events are idle.
void addStates(EventType& part, std::span<const ThreadState> states, IdleStacks& idle, ProfileBuilder& builder)
{
    if (Attribute* own = part.attribute(stateKey)) {
        own->key = "recordedState";
        own->role = AttributeRole::None;
        own->isDetail = true;
    }
    Values names;
    for (const std::string_view name : threadStateNames)
        names.append(builder.string(name));
    Codes stateCodes(states.size());
    Codes idleCodes(states.size());
    for (size_t row = 0; row < states.size(); ++row) {
        stateCodes[row] = uint32_t(states[row]);
        idleCodes[row] = states[row] != ThreadState::Running && idle.contains((*part.blocks[0].stacks)[row]);
    }
    part.addColumn({.key = std::string(stateKey),
                    .kind = ValueKind::Text,
                    .description = Tr::tr("What the thread was doing").toStdString(),
                    .role = AttributeRole::State},
                   Column::of(std::move(names), std::make_shared<const Codes>(std::move(stateCodes))));
    Values truths;
    truths.append(0);
    truths.append(1);
    part.addColumn({.key = std::string(idleKey),
                    .kind = ValueKind::Bool,
                    .description = Tr::tr("Whether the thread was waiting for work").toStdString()},
                   Column::of(std::move(truths), std::make_shared<const Codes>(std::move(idleCodes))));
}

/// By async-profiler's and Datadog's names.
ThreadState stateNamed(std::string_view name)
{
    if (name.ends_with("RUNNABLE") || name.ends_with("RUNNING") || name == "NEW")
        return ThreadState::Running;
    if (name == "CONTENDED" || name == "BLOCKED")
        return ThreadState::Lock;
    if (name == "WAITING" || name == "PARKED")
        return ThreadState::Park;
    return name == "SLEEPING" ? ThreadState::Sleep : ThreadState::OffCpu;
}

std::vector<EventType> wallOfSamples(std::span<const EventType> samples, IdleStacks& idle, ProfileBuilder& builder)
{
    std::vector<EventType> parts;
    for (EventType part : samples) {
        const FieldReader names(part, stateKey);
        std::vector<ThreadState> states(sizeOf(part));
        HashMap<StringId, ThreadState> known;
        for (size_t row = 0; row < states.size(); ++row)
            states[row] = cached(known, names.text(row), [&] { return stateNamed(builder.text(names.text(row))); });
        addStates(part, states, idle, builder);
        parts.push_back(asWall(std::move(part)));
    }
    return parts;
}

/// Waits or samples of one state, and the stretches of time that they are given. An item is a row.
struct Contributor {
    const EventType* part;
    ThreadState state;
    int64_t period = 0; ///< Of samples that have no measure of time.
    std::vector<Stretch> given = {};
};

/// A wait, or the time that a sample stands for, which ends when it was taken.
struct Claim {
    int64_t start;
    int64_t end;
    Contributor* from;
    uint32_t row;
};

struct ThreadClaims {
    std::vector<Claim> waits;
    std::vector<Claim> samples;
};

/// A wait within another, as a park within a socket's read, is part of that. Leaves the waits in order and apart.
void settleWaits(std::vector<Claim>& waits, int64_t start)
{
    std::ranges::stable_sort(waits, {}, [](const Claim& wait) { return std::pair(wait.start, -Int128(wait.end)); });
    int64_t now = start;
    for (Claim& wait : waits) {
        wait.start = std::max(wait.start, now);
        now = std::max(now, wait.end);
    }
    std::erase_if(waits, [](const Claim& wait) { return wait.start >= wait.end; });
    for (const Claim& wait : waits)
        wait.from->given.push_back({wait.start, wait.end, wait.row});
}

/// The time of a CPU sample was spent since the sample before it, and not in a wait. So it fills the gaps, backwards:
///
///     ··██ wait █ wait ██↑ sample
void settleSamples(ThreadClaims& thread, int64_t start)
{
    std::ranges::stable_sort(thread.samples, {}, &Claim::end);
    int64_t earliest = start;
    for (const Claim& sample : thread.samples) {
        auto wait = std::ranges::lower_bound(thread.waits, sample.end, {}, &Claim::start);
        const bool isInWait = wait != thread.waits.begin() && wait[-1].end >= sample.end;
        if (isInWait && sample.from->state == ThreadState::Native)
            continue;
        Int128 left = Int128(sample.end) - sample.start;
        for (int64_t end = sample.end; left > 0 && end > earliest;) {
            const bool isFirstGap = wait == thread.waits.begin();
            const int64_t gapStart = isFirstGap ? earliest : std::max(earliest, wait[-1].end);
            if (const int64_t from = saturated(std::max<Int128>(gapStart, end - left)); from < end) {
                sample.from->given.push_back({from, end, sample.row});
                left -= Int128(end) - from;
            }
            end = isFirstGap ? earliest : (--wait)->start;
        }
        earliest = std::max(earliest, sample.end);
    }
}

/// The contributor's events, each as long as it was given, with only the attributes that all kinds share.
EventType partOf(const Contributor& from, IdleStacks& idle, ProfileBuilder& builder)
{
    std::vector<uint32_t> rows;
    Buffer<int64_t> starts;
    Values lengths;
    for (const Stretch& stretch : from.given) {
        rows.push_back(uint32_t(stretch.item));
        starts.push_back(stretch.start);
        lengths.append(saturated(Int128(stretch.end) - stretch.start));
    }
    const EventBlock& own = from.part->blocks[0];
    EventType part = {.name = from.part->name, .defaultMeasure = std::string(timeMeasure)};
    part.onlyBlock() = {.stacks = own.stacks, .process = own.process};
    for (size_t column = 0; column < own.columns.size(); ++column) {
        Attribute attribute = from.part->attributes[column];
        if (attribute.role == AttributeRole::Object)
            attribute = {.key = "object",
                         .kind = attribute.kind,
                         .description = Tr::tr("The class of what the thread waited for").toStdString(),
                         .role = attribute.role};
        if (attribute.role == AttributeRole::Object || attribute.key == "thread"
            || attribute.key.starts_with("thread."))
            part.addColumn(std::move(attribute), own.columns[column]);
    }
    part.keepRows(rows);
    part.onlyBlock().times = std::make_shared<const Buffer<int64_t>>(std::move(starts));
    Attribute time = measureAttribute(std::string(timeMeasure), units::nanoseconds, Tr::tr("Time by the clock"));
    time.meaning = {.kind = MeasureKind::Span, .subject = Subject::WallTime};
    part.addColumn(std::move(time), Column::of(std::move(lengths)));
    addStates(part, std::vector(rows.size(), from.state), idle, builder);
    part.addCaveat(
        Tr::tr("Running and native time are estimated from samples. Waits that were too short to be recorded, "
               "or had not ended when the recording did, are missing.")
            .toStdString());
    return asWall(std::move(part));
}

std::vector<Contributor> waitsIn(std::span<ChunkEvents> chunks)
{
    using enum ThreadState;
    std::vector<Contributor> waits;
    for (ChunkEvents& chunk : chunks) {
        if (chunk.isFromAsyncProfiler()) // Alone, it records no wait but those for locks.
            continue;
        for (const auto& [name, state] : {std::pair("jdk.JavaMonitorEnter", Lock),
                                          {"jdk.JavaMonitorWait", Park},
                                          {"jdk.ThreadPark", Park},
                                          {"jdk.ThreadSleep", Sleep},
                                          {"jdk.SocketRead", Io},
                                          {"jdk.SocketWrite", Io},
                                          {"jdk.FileRead", Io},
                                          {"jdk.FileWrite", Io},
                                          {"jdk.FileForce", Io}}) {
            if (const EventType* part = chunk.find(name); part && part->findLength())
                waits.push_back({part, state});
        }
    }
    return waits;
}

std::vector<EventType> wallOfWaits(std::span<ChunkEvents> chunks, std::span<const EventType> cpu, int64_t start,
                                   IdleStacks& idle, ProfileBuilder& builder)
{
    std::vector<Contributor> contributors = waitsIn(chunks);
    if (contributors.empty())
        return {};
    for (const EventType& part : cpu)
        contributors.push_back({&part, ThreadState::Running});
    for (ChunkEvents& chunk : chunks) {
        if (const EventType* part = chunk.find("jdk.NativeMethodSample"))
            contributors.push_back({part, ThreadState::Native, quantityIn(chunk.setting(part->name, "period"))});
    }
    std::map<uint64_t, ThreadClaims> threads;
    for (Contributor& from : contributors) {
        const bool isSample = from.state == ThreadState::Running || from.state == ThreadState::Native;
        const EventBlock& block = from.part->blocks[0];
        const ThreadKeys keys(*from.part);
        const FieldReader lengths(*from.part, isSample ? timeMeasure : "duration");
        for (uint32_t row = 0; row < block.size(); ++row) {
            const std::optional<uint64_t> thread = keys.at(block, row);
            const int64_t time = block.timeAt(row);
            const int64_t length = lengths.integer(row).value_or(from.period);
            if (!thread || time == noTime || length <= 0)
                continue;
            if (isSample)
                threads[*thread].samples.push_back({saturated(Int128(time) - length), time, &from, row});
            else
                threads[*thread].waits.push_back({time, endOfSpan(time, length), &from, row});
        }
    }
    for (auto& [key, thread] : threads) {
        settleWaits(thread.waits, start);
        settleSamples(thread, start);
    }
    std::vector<EventType> parts;
    for (const Contributor& from : contributors) {
        if (!from.given.empty())
            parts.push_back(partOf(from, idle, builder));
    }
    return parts;
}

} // namespace

std::vector<EventType> describeWall(std::span<ChunkEvents> chunks, const SampleParts& samples, int64_t start,
                                    ProfileBuilder& builder)
{
    IdleStacks idle(builder);
    return samples.wall.empty() ? wallOfWaits(chunks, samples.cpu, start, idle, builder)
                                : wallOfSamples(samples.wall, idle, builder);
}

} // namespace emberglass::jfr
