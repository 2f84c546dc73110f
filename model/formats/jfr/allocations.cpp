#include "formats/jfr/allocations.h"

#include "base/units.h"
#include "formats/common/reader.h"
#include "profile/standardtypes.h"

#include <cmath>

namespace emberglass::jfr {
namespace {

constexpr std::string_view inNewTlab = "jdk.ObjectAllocationInNewTLAB";
constexpr std::string_view outsideTlab = "jdk.ObjectAllocationOutsideTLAB";
constexpr std::string_view allocationSample = "jdk.ObjectAllocationSample";
constexpr std::string_view datadogSample = "datadog.ObjectSample";
constexpr std::string_view mallocCall = "profiler.Malloc";

/// False if the part has no such measure.
bool weighBy(EventType& part, std::string_view key, Subject subject, bool isEstimate)
{
    Attribute* measure = part.attribute(key);
    if (!measure || !measure->isMeasure)
        return false;
    measure->meaning.subject = subject;
    measure->meaning.samples = isEstimate ? eventCountMeasure : "";
    part.defaultMeasure = key;
    return true;
}

/// For a sampler whose events have their own size, and not the bytes that they stand for.
template <typename BytesOf>
void addEstimate(EventType& part, Subject subject, const BytesOf& bytesOf)
{
    Values bytes;
    for (size_t row = 0; row < sizeOf(part); ++row) {
        const double estimate = bytesOf(row);
        bytes.append(estimate > 0 && estimate < 0x1p62 ? std::llround(estimate) : 0);
    }
    const Attribute measure
        = measureAttribute("estimate", units::bytes, Tr::tr("The bytes that the sample stands for"));
    weighBy(part, std::string(part.addColumn(measure, Column::of(std::move(bytes)))), subject, true);
}

void describeAllocationTypes(ChunkEvents& chunk)
{
    for (const auto& [name, key] :
         {std::pair(inNewTlab, "tlabSize"), {outsideTlab, "allocationSize"}, {allocationSample, "weight"}}) {
        if (EventType* part = chunk.find(name))
            weighBy(*part, key, Subject::Allocated, true);
    }
    if (EventType* part = chunk.find(allocationSample)) {
        part->addCaveat(Tr::tr("A thread's first sample holds all that it allocated before the recording. The type "
                               "“allocations” leaves that out.")
                            .toStdString());
    }
    for (const auto& [name, subject] :
         {std::pair(datadogSample, Subject::Allocated), {"datadog.HeapLiveObject", Subject::Retained}}) {
        if (EventType* part = chunk.find(name)) {
            addEstimate(*part, subject,
                        [sizes = FieldReader(*part, "size"), weights = FieldReader(*part, "weight")](size_t row) {
                            return sizes.number(row) * weights.number(row);
                        });
        }
    }
    if (EventType* part = chunk.find(mallocCall); part && weighBy(*part, "size", Subject::Allocated, false)) {
        // One call is recorded each time that the interval has been allocated.
        if (const auto interval = double(quantityIn(chunk.setting(part->name, "nativemem"))); interval > 1)
            addEstimate(*part, Subject::Allocated, [&, sizes = FieldReader(*part, "size")](size_t row) {
                return std::max(sizes.number(row), interval);
            });
    }
}

void describeLiveObjects(ChunkEvents& chunk)
{
    const std::string caveat
        = Tr::tr("These are a few sampled objects that were still alive, each with only its own size. "
                 "They show where to look, and not how much is retained.")
              .toStdString();
    if (EventType* part = chunk.find("profiler.LiveObject")) {
        weighBy(*part, "allocationSize", Subject::Retained, false);
        part->addCaveat(caveat);
    }
    // Each dump of a recording lists the old objects anew.
    if (EventType* part = chunk.find("jdk.OldObjectSample")) {
        part->addCaveat(caveat);
        part->onlyBlock().snapshotTime = part->blocks[0].timeAt(0);
        part->eventMeaning.kind = MeasureKind::Snapshot;
        for (Attribute& attribute : part->attributes) {
            if (attribute.isMeasure && attribute.meaning.kind != MeasureKind::Level)
                attribute.meaning.kind = MeasureKind::Snapshot;
        }
    }
}

using ThreadKey = std::array<uint64_t, 2>;

/// What each thread had allocated when its process's recording began. Threads that started later have no entry.
HashMap<ThreadKey, int64_t> allocatedBefore(std::span<ChunkEvents> chunks, HashSet<uint64_t>& processes)
{
    HashMap<ThreadKey, int64_t> before;
    for (ChunkEvents& chunk : chunks) {
        const EventType* readings = chunk.find("jdk.ThreadAllocationStatistics");
        const EventType* samples = chunk.find(allocationSample);
        if (!readings || !readings->blocks[0].times || processes.contains(chunk.process))
            continue;
        constexpr int64_t oneRound = 100'000'000;
        const Buffer<int64_t>& times = *readings->blocks[0].times;
        const int64_t first = std::ranges::min(times);
        // Readings that were taken only at the end say nothing of the start.
        if (samples && samples->blocks[0].times
            && Int128(std::ranges::min(*samples->blocks[0].times)) + 10 * oneRound < first)
            continue;
        processes.insert(chunk.process);
        const FieldReader threads = threadIdsOf(*readings);
        const FieldReader allocated(*readings, "allocated");
        for (size_t row = 0; row < times.size(); ++row) {
            if (Int128(times[row]) - first < oneRound)
                before.try_emplace({chunk.process, uint64_t(threads.integer(row).value_or(0))},
                                   allocated.integer(row).value_or(0));
        }
    }
    return before;
}

/// A sample's weight is what its thread allocated since its last sample, which for the first is since it started.
void trimFirstSamples(std::vector<EventType>& parts, std::span<ChunkEvents> chunks)
{
    struct Sample {
        int64_t time;
        size_t part;
        size_t row;
        int64_t weight;
    };
    HashMap<ThreadKey, Sample> firsts;
    int64_t greatestLater = 0;
    for (size_t index = 0; index < parts.size(); ++index) {
        const EventBlock& block = parts[index].blocks[0];
        const FieldReader threads = threadIdsOf(parts[index]);
        const FieldReader weights(parts[index], weightMeasure);
        for (size_t row = 0; row < block.size(); ++row) {
            Sample sample = {block.timeAt(row), index, row, weights.integer(row).value_or(0)};
            const auto [first, isNew]
                = firsts.try_emplace({block.process, uint64_t(threads.integer(row).value_or(0))}, sample);
            if (!isNew && sample.time < first->second.time)
                std::swap(sample, first->second);
            greatestLater = std::max(greatestLater, isNew ? 0 : sample.weight);
        }
    }
    HashSet<uint64_t> processesWithReadings;
    const HashMap<ThreadKey, int64_t> before = allocatedBefore(chunks, processesWithReadings);
    std::vector<std::shared_ptr<Values>> trimmed(parts.size());
    for (const auto& [thread, sample] : firsts) {
        const auto known = before.find(thread);
        int64_t weight = sample.weight;
        if (known != before.end() && known->second >= 0 && known->second <= weight)
            weight -= known->second;
        else if ((known != before.end() || !processesWithReadings.contains(thread[0])) && greatestLater > 0)
            weight = std::min(weight, greatestLater);
        if (weight == sample.weight)
            continue;
        Column& column = parts[sample.part].onlyBlock().columns[*parts[sample.part].findAttribute(weightMeasure)];
        if (!trimmed[sample.part])
            column.values = trimmed[sample.part] = std::make_shared<Values>(*column.values);
        trimmed[sample.part]->cells[sample.row] = weight;
    }
}

} // namespace

std::vector<EventType> describeAllocations(std::span<ChunkEvents> chunks)
{
    for (ChunkEvents& chunk : chunks) {
        describeAllocationTypes(chunk);
        describeLiveObjects(chunk);
    }
    // These are views of the very same allocations, or else of native memory, so only the first that has events counts.
    const std::vector<std::vector<std::string_view>> choices
        = {{inNewTlab, outsideTlab}, {allocationSample}, {datadogSample}, {mallocCall}};
    std::vector<EventType> parts;
    for (const std::vector<std::string_view>& names : choices) {
        for (ChunkEvents& chunk : chunks) {
            for (const std::string_view name : names) {
                if (const EventType* part = chunk.find(name); part && part->defaultMeasure != eventCountMeasure) {
                    parts.push_back(asAllocations(*part));
                    parts.back().caveats.clear();
                }
            }
        }
        if (names[0] == allocationSample)
            trimFirstSamples(parts, chunks);
        if (!parts.empty())
            break;
    }
    return parts;
}

} // namespace emberglass::jfr
