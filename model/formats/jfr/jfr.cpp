#include "formats/jfr/jfr.h"

#include "base/parallel.h"
#include "formats/jfr/eventreader.h"
#include "formats/jfr/knowntypes.h"

namespace emberglass {
namespace {

constexpr std::string_view jfrMagic("FLR\0\0", 5); // With the high byte of the major version.

struct ChunkPlace {
    uint64_t offset = 0;
    uint64_t size = 0; ///< 0 if the chunk cannot be resolved.
    uint16_t major = 0;
    uint16_t minor = 0;
    bool isInProgress = false;
};

/// A chunk that was cut short seems whole if enough was joined on after it, and checkpoints hold copies of the header.
/// In both cases the header's offsets lead nowhere.
bool hasRecordAt(const Input& input, uint64_t offset, uint64_t id, bool hasVarints)
{
    constexpr size_t longestStart = 18;
    Bytes scratch;
    std::string bytes(input.read(offset, longestStart, scratch));
    bytes.resize(longestStart, '\xff');
    ByteCursor in(bytes, offset);
    const uint64_t size = hasVarints ? in.varint() : in.fixed<uint32_t>();
    return size > 0 && (hasVarints ? in.varint() : in.fixed<uint64_t>()) == id;
}

ChunkPlace chunkAt(const Input& input, uint64_t offset)
{
    constexpr size_t headerSize = 68;
    Bytes scratch;
    const std::string_view bytes = input.read(offset, headerSize, scratch);
    ChunkPlace place = {offset};
    if (bytes.size() < headerSize || !bytes.starts_with(jfrMagic))
        return place;
    ByteCursor header = ByteCursor(bytes, offset).after(4);
    place.major = header.fixed<uint16_t>();
    place.minor = header.fixed<uint16_t>();
    const uint64_t rest = input.size() - offset;
    auto size = header.fixed<uint64_t>();
    bool isResolved = size >= 16 && size <= rest;
    if (place.major == 0) { // That was the offset of the descriptor, with which the chunk ends.
        const std::string_view length = isResolved ? input.read(offset + size, 4, scratch) : "";
        isResolved = length.size() == 4;
        size += isResolved ? qFromBigEndian<uint32_t>(length.data()) : 0;
    } else {
        const auto flags = header.after(48).fixed<uint32_t>();
        place.isInProgress = flags >> 24 != 0;
        for (const uint64_t id : {1, 0}) { // The last checkpoint, and the metadata.
            const auto at = header.fixed<uint64_t>();
            isResolved = isResolved && at != 0 && at < size && hasRecordAt(input, offset + at, id, flags & 1);
        }
    }
    place.size = isResolved && size <= rest && place.major <= 2 ? size : 0;
    return place;
}

/// Another recording may have been joined on after one that is unfinished.
uint64_t nextMagic(const Input& input, uint64_t from, const std::stop_token& stop)
{
    constexpr size_t window = 1 << 12;
    for (Bytes scratch; from < input.size(); from += window) {
        throwIfStopped(stop);
        if (const size_t found = input.read(from, window + jfrMagic.size(), scratch).find(jfrMagic);
            found != std::string_view::npos)
            return from + found;
    }
    return input.size();
}

std::vector<ChunkPlace> findChunks(const Input& input, const std::stop_token& stop, Notices& notices)
{
    std::vector<ChunkPlace> chunks;
    bool isInGap = false;
    for (uint64_t offset = 0; offset < input.size();) {
        const ChunkPlace place = chunkAt(input, offset);
        if (place.major > 2 && offset == 0)
            throw Error(Tr::tr("It is a JFR recording in format %1.%2; only 0.9 to 2.1 can be read.")
                            .arg(place.major)
                            .arg(place.minor));
        if (place.isInProgress && place.size > 0)
            notices.add(Tr::tr("A chunk was still being written, and was read up to its last flush."), atByte(offset));
        else if (place.size == 0 && !isInGap)
            notices.add(Tr::tr("A chunk is unfinished or truncated, and was left out."), atByte(offset));
        if (place.size > 0)
            chunks.push_back(place);
        isInGap = place.isInProgress || place.size == 0;
        offset = place.size > 0 ? offset + place.size : nextMagic(input, offset + 1, stop);
    }
    return chunks;
}

struct ChunkContent {
    jfr::ChunkEvents events;
    Notices notices;
    int64_t start = 0;
    QString failure;
};

/// What a worker keeps from chunk to chunk.
struct ChunkWorker {
    CodeCache code;
    Bytes scratch = {};
};

ChunkContent readChunk(const Input& input, const ChunkPlace& place, ReadContext& context, ChunkWorker& worker)
{
    ChunkContent content;
    jfr::Chunk chunk(input.read(place.offset, place.size, worker.scratch), place.offset);
    try {
        place.major == 0 ? jfr::readLegacyLayout(chunk) : jfr::readLayout(chunk);
        content.events = jfr::readEvents(chunk, context, worker.code, content.notices);
        content.start = chunk.startNanoseconds;
    } catch (const FatalError&) {
        throw;
    } catch (const Error& failure) {
        content.failure = failure.message();
    }
    return content;
}

} // namespace

bool isJfr(const Head& head)
{
    return head.bytes.starts_with(jfrMagic.substr(0, 4));
}

Recording readJfr(const Input& input, ReadContext& context)
{
    Recording recording = {{.format = "JFR", .clock = Clock::Date}};
    const std::vector<ChunkPlace> places = findChunks(input, context.options.stop, recording.notices);
    if (places.empty())
        throw Error(Tr::tr("The recording is unfinished or truncated: not even its first chunk is whole. Stop or dump "
                           "the recording, and open it again."));
    std::vector<ChunkContent> chunks(places.size());
    std::vector<ChunkWorker> workers(workerCount(), {CodeCache(context.builder)});
    parallelFor(places.size(), context.options.stop, [&](size_t index, size_t worker) {
        chunks[index] = readChunk(input, places[index], context, workers[worker]);
    });

    QStringList versions;
    std::vector<jfr::ChunkEvents> events;
    for (size_t i = 0; i < chunks.size(); ++i) {
        if (!chunks[i].failure.isEmpty()) {
            recording.notices.add(Tr::tr("A chunk was left out. %1").arg(chunks[i].failure));
            continue;
        }
        versions << QStringLiteral("%1.%2").arg(places[i].major).arg(places[i].minor);
        recording.origin.start = std::min(recording.origin.start.value_or(chunks[i].start), chunks[i].start);
        recording.notices.add(chunks[i].notices);
        events.push_back(std::move(chunks[i].events));
    }
    if (versions.isEmpty())
        throw Error(chunks.front().failure);
    versions.removeDuplicates();
    recording.origin.version = versions.join(", ");
    jfr::applyKnownTypes(std::move(events), recording, context.builder);
    return recording;
}

} // namespace emberglass
