#include "formats/jfr/knowntypes.h"

#include "base/tr.h"
#include "base/units.h"
#include "formats/jfr/allocations.h"
#include "formats/jfr/methodtraces.h"
#include "formats/jfr/retained.h"
#include "formats/jfr/samples.h"
#include "formats/jfr/wall.h"

namespace emberglass::jfr {
namespace {

/// After the standard types and wall samples. Others go by their number of events.
int interestOf(std::string_view name)
{
    constexpr std::array<std::string_view, 6> rising
        = {"jdk.JavaMonitorEnter",    "profiler.LiveObject", "profiler.Malloc",
           "datadog.ExecutionSample", "jdk.ExecutionSample", "jdk.CPUTimeSample"};
    return int(std::ranges::find(rising, name) - rising.begin() + 1) % int(rising.size() + 1);
}

void tellOfThreshold(EventType& part, const ChunkEvents& chunk)
{
    const bool isLock = part.name == "jdk.JavaMonitorEnter" || part.name == "jdk.ThreadPark";
    const int64_t threshold = quantityIn(chunk.setting(part.name, "threshold"));
    const int64_t interval
        = quantityIn(isLock ? chunk.setting("jdk.JavaMonitorEnter", "lock") : chunk.setting(part.name, "nativelock"));
    const QString length = formatQuantity(double(std::max(threshold, interval)), units::nanoseconds);
    if (threshold > 0 && part.findAttribute("duration"))
        part.addCaveat(Tr::tr("Only events that took at least %1 were recorded.").arg(length).toStdString());
    else if (interval > 0)
        part.addCaveat(
            Tr::tr("Waits of less than %1 were sampled, so most of those are missing.").arg(length).toStdString());
}

/// How far the JVM's own count of exceptions rose. 0 if the recording does not tell.
int64_t countOfThrown(std::span<ChunkEvents> chunks)
{
    HashMap<uint64_t, std::pair<int64_t, int64_t>> rangesByProcess;
    for (ChunkEvents& chunk : chunks) {
        const EventType* readings = chunk.find("jdk.ExceptionStatistics");
        for (size_t row = 0; readings && row < sizeOf(*readings); ++row) {
            const int64_t count = std::max<int64_t>(0, FieldReader(*readings, "throwables").integer(row).value_or(0));
            auto& [least, greatest] = rangesByProcess.try_emplace(chunk.process, count, count).first->second;
            least = std::min(least, count);
            greatest = std::max(greatest, count);
        }
    }
    Int128 thrown = 0;
    for (const auto& [process, range] : rangesByProcess)
        thrown += range.second - range.first;
    return saturated(thrown);
}

void tellOfThrottles(std::span<ChunkEvents> chunks)
{
    struct Throttled {
        EventType* first;
        std::string rate;
        size_t kept = 0;
    };
    std::map<std::string, Throttled> byType;
    for (ChunkEvents& chunk : chunks) {
        for (EventType& part : chunk.types) {
            // The weights of these two make up for what their throttles drop.
            if (sizeOf(part) == 0 || part.name == "jdk.ObjectAllocationSample" || part.name == "jdk.CPUTimeSample")
                continue;
            const std::string limit = chunk.setting(part.name, "ratelimit");
            const std::string rate = limit.empty() ? chunk.setting(part.name, "throttle") : limit + "/s";
            if (rate.contains('/'))
                byType.try_emplace(part.name, &part, rate).first->second.kept += sizeOf(part);
        }
    }
    for (const auto& [name, throttled] : byType) {
        QString text
            = Tr::tr("The recorder was throttled to %1. It kept %L2 events and may have dropped any number, so "
                     "counts and sums can be too low.")
                  .arg(toQString(throttled.rate))
                  .arg(throttled.kept);
        if (const int64_t thrown = name == "jdk.JavaExceptionThrow" ? countOfThrown(chunks) : 0;
            thrown > int64_t(throttled.kept))
            text += ' ' + Tr::tr("The JVM counted at least %L1.").arg(thrown);
        throttled.first->addCaveat(text.toStdString());
    }
}

void tellOfDataLoss(std::span<ChunkEvents> chunks, Notices& notices)
{
    double bytes = 0;
    for (ChunkEvents& chunk : chunks) {
        const EventType* losses = chunk.find("jdk.DataLoss");
        for (size_t row = 0; losses && row < sizeOf(*losses); ++row)
            bytes += FieldReader(*losses, "amount").number(row);
    }
    if (bytes > 0)
        notices.add(Tr::tr("The recorder's buffers were full, and it lost %1 of events.")
                        .arg(formatQuantity(bytes, units::bytes)));
}

QString producerOf(std::span<ChunkEvents> chunks, ProfileBuilder& builder)
{
    QStringList producers;
    if (std::ranges::any_of(chunks, &ChunkEvents::isFromAsyncProfiler))
        producers << "async-profiler";
    for (ChunkEvents& chunk : chunks) {
        for (const std::string_view name : {"jdk.JVMInformation", "vm/info"}) {
            if (const EventType* info = chunk.find(name)) {
                producers << toQString(builder.text(FieldReader(*info, "jvmVersion").text(0))).section(" for ", 0, 0);
                producers.removeAll(QString());
                return producers.join(", ");
            }
        }
    }
    return producers.join(", ");
}

} // namespace

void applyKnownTypes(std::vector<ChunkEvents> chunks, Recording& recording, ProfileBuilder& builder)
{
    readSettings(chunks, builder);
    for (ChunkEvents& chunk : chunks) {
        for (EventType& part : chunk.types) {
            part.interest = interestOf(part.name);
            if (const Attribute* duration = part.attribute("duration");
                duration && duration->meaning.subject == Subject::Waiting)
                part.defaultMeasure = duration->key;
            if (sizeOf(part) > 0) {
                part.onlyBlock().process = chunk.process;
                tellOfThreshold(part, chunk);
            }
        }
    }
    tellOfThrottles(chunks);
    tellOfDataLoss(chunks, recording.notices);
    addSelfTimesOfTraces(chunks);
    recording.origin.producer = producerOf(chunks, builder);
    const SampleParts samples = describeSamples(chunks, builder);
    recording.types = samples.cpu;
    recording.types.append_range(describeWall(chunks, samples, recording.origin.start.value_or(noTime), builder));
    recording.types.append_range(describeAllocations(chunks));
    recording.types.append_range(describeRetained(chunks));
    for (ChunkEvents& chunk : chunks)
        std::ranges::move(chunk.types, std::back_inserter(recording.types));
}

} // namespace emberglass::jfr
