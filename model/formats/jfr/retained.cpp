#include "formats/jfr/retained.h"

#include "profile/standardtypes.h"

namespace emberglass::jfr {
namespace {

EventType retainedBy(EventType part, const std::string& measure)
{
    part.attribute(measure)->meaning.subject = Subject::Retained;
    part.defaultMeasure = measure;
    return asRetained(std::move(part));
}

/// Each time that live objects are written, all are written anew.
std::vector<EventType> liveObjects(std::span<ChunkEvents> chunks, std::string_view name, const std::string& measure)
{
    std::vector<EventType> parts;
    for (ChunkEvents& chunk : chunks) {
        const EventType* own = chunk.find(name);
        if (!own || !own->hasMeasure(measure))
            continue;
        EventType part = *own;
        part.onlyBlock().snapshotTime = part.blocks[0].timeAt(0);
        part.eventMeaning.kind = MeasureKind::Snapshot;
        for (Attribute& attribute : part.attributes) {
            if (attribute.isMeasure && attribute.meaning.kind != MeasureKind::Level)
                attribute.meaning.kind = MeasureKind::Snapshot;
        }
        parts.push_back(retainedBy(std::move(part), measure));
    }
    return parts;
}

/// The calls of malloc whose address was not freed, or handed out again, later.
std::vector<EventType> neverFreed(std::span<ChunkEvents> chunks)
{
    struct Call {
        int64_t time;
        bool allocates;
        uint32_t chunk;
        uint32_t row;
        int64_t address;
    };
    if (std::ranges::none_of(chunks, [](ChunkEvents& chunk) { return chunk.find("profiler.Free") != nullptr; }))
        return {};
    std::vector<Call> calls;
    for (uint32_t index = 0; index < chunks.size(); ++index) {
        for (const bool allocates : {false, true}) {
            const EventType* part = chunks[index].find(allocates ? "profiler.Malloc" : "profiler.Free");
            if (!part || (allocates && part->defaultMeasure == eventCountMeasure))
                continue;
            const FieldReader addresses(*part, "address");
            for (uint32_t row = 0; row < sizeOf(*part); ++row)
                calls.push_back(
                    {part->blocks[0].timeAt(row), allocates, index, row, addresses.integer(row).value_or(0)});
        }
    }
    std::ranges::stable_sort(calls, {}, &Call::time);
    HashMap<std::array<uint64_t, 2>, const Call*> live;
    for (const Call& call : calls) {
        const std::array block = {chunks[call.chunk].process, uint64_t(call.address)};
        if (call.allocates)
            live[block] = &call;
        else
            live.erase(block);
    }
    std::vector<std::vector<uint32_t>> rows(chunks.size());
    for (const auto& [block, call] : live)
        rows[call->chunk].push_back(call->row);
    std::vector<EventType> parts;
    for (size_t index = 0; index < chunks.size(); ++index) {
        if (rows[index].empty())
            continue;
        EventType part = *chunks[index].find("profiler.Malloc");
        std::ranges::sort(rows[index]);
        part.keepRows(rows[index]);
        parts.push_back(retainedBy(part, part.defaultMeasure));
    }
    return parts;
}

} // namespace

std::vector<EventType> describeRetained(std::span<ChunkEvents> chunks)
{
    for (const auto& [name, measure] : {std::pair("datadog.HeapLiveObject", "estimate"),
                                        {"profiler.LiveObject", "allocationSize"},
                                        {"jdk.OldObjectSample", "objectSize"}}) {
        if (std::vector<EventType> parts = liveObjects(chunks, name, measure); !parts.empty())
            return parts;
    }
    return neverFreed(chunks);
}

} // namespace emberglass::jfr
