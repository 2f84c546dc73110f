#include "formats/perf/perfscript.h"

#include "base/parallel.h"
#include "formats/common/codecache.h"
#include "formats/common/textpieces.h"
#include "formats/perf/eventtypes.h"
#include "formats/perf/perflines.h"
#include "profile/attributesets.h"

#include <charconv>
#include <deque>
#include <ranges>

namespace emberglass {
namespace {

struct PerfFrame {
    uint64_t address = 0;
    LocationId location = 0;
    MappingId mapping = 0;
    Frame frame; ///< The outermost.
};

/// The events of one type in one piece.
struct PerfEvents {
    std::string name;
    bool hasPeriods = false;
    Buffer<StackId> stacks = {}; ///< Until the end, positions in the piece's list.
    Buffer<int64_t> times = {};
    Values periods = {};
    Codes threads = {};
    AttributeSets sets = AttributeSets();

    EventType finish(std::span<const StackId> stacksOfPiece, ProfileBuilder& builder)
    {
        for (StackId& stack : stacks)
            stack = stacksOfPiece[stack];
        EventType type = {.name = name.empty() ? "sample" : toQString(name).toStdString(),
                          .defaultMeasure = hasPeriods ? "period" : "events"};
        type.setEvents(std::move(stacks), std::move(times));
        sets.addColumnsTo(type, std::move(threads), builder);
        describe(type, "comm", Tr::tr("The thread's name"));
        if (Attribute* comm = type.attribute("comm"))
            comm->role = AttributeRole::Thread;
        if (Attribute* id = type.attribute("tid"))
            id->role = AttributeRole::ThreadId;
        describe(type, "pid", Tr::tr("Process id"));
        describe(type, "tid", Tr::tr("Thread id"));
        describe(type, "cpu", Tr::tr("The processor that it ran on"));
        type.addColumn(measureAttribute("period", {}, Tr::tr("How much of the event the sample stands for")),
                       Column::of(std::move(periods)));
        return type;
    }
};

/// Only a missing mapping tells, and only where frames have mappings.
bool endsWithinFrame(std::string_view text)
{
    const std::string_view last = text.substr(text.rfind('\n') + 1);
    return last.starts_with('\t') && !perf::endsInMapping(LineCursor(last).take())
        && (text.contains(" (/") || text.contains(" (["));
}

/// One worker's reader, whose caches last from piece to piece.
class alignas(64) PerfReader {
public:
    PerfReader(ProfileBuilder& builder, bool hasBareHeaders)
        : m_hasBareHeaders(hasBareHeaders)
        , m_code(builder)
        , m_builder(builder)
        , m_stacks(builder.stackList())
        , m_keys{builder.string("comm"), builder.string("pid"), builder.string("tid"), builder.string("cpu")}
    {
    }

    /// `isCutShort` says that the text is known to end too early.
    SkippedLines read(LineCursor& lines, bool isCutShort, std::vector<EventType>& types)
    {
        const bool endsInFrame = endsWithinFrame(lines.rest());
        SkippedLines skipped;
        forgetAhead();
        while (!lines.atEnd()) {
            if (!m_header && m_hasBareHeaders && lines.rest().starts_with('\t'))
                m_header.emplace();
            if (m_header && takePlainFrame(lines))
                continue;
            const std::string_view line = lines.take();
            if (endsInFrame && lines.atEnd() && m_header)
                break;
            if (line.empty()) {
                finishEvent();
            } else if (isAfterFrames(line)) {
                continue;
            } else if (const std::optional<perf::Header> header = headerOn(line)) {
                finishEvent();
                m_header = header;
                countLosses(*header);
                if (lines.rest().starts_with("  ") && perf::parseSourceLine(LineCursor(lines).take()))
                    takeFrameOfHeader(lines);
            } else if (FrameEntry* frame = m_header ? frameOn(line, lines) : nullptr) {
                m_frames.push_back(frame);
                m_hasTabbedFrames |= line.starts_with('\t');
            } else if (!line.starts_with('#') && !line.starts_with("PERF_RECORD_")
                       && !(m_header && m_header->isSideRecord)) {
                skipped.add(lines);
            }
        }
        // Its outer frames are missing, so it would show as a root that never was.
        if (m_header && (endsInFrame || (isCutShort && !m_frames.empty()))) {
            m_header.reset();
            m_leftOutCutEvent = true;
        }
        finishEvent();
        const Buffer<StackId> stacks = m_stacks.take();
        for (PerfEvents& events : std::exchange(m_events, {}))
            types.push_back(events.finish(stacks, m_builder));
        m_eventPositions.clear();
        return skipped;
    }

    [[nodiscard]] bool leftOutCutEvent() const { return m_leftOutCutEvent; }
    [[nodiscard]] int64_t lostCount() const { return m_lostCount; }

private:
    using FrameEntry = TextCache<PerfFrame>::Entry;
    using FrameKey = TextCache<PerfFrame>::Key;

    /// Source code, and the columns that follow a call chain on a line of their own: registers, instructions, pages.
    [[nodiscard]] bool isAfterFrames(std::string_view line) const
    {
        return (m_header && line.starts_with('|'))
            || (m_hasTabbedFrames && line.starts_with(' ') && !perf::parseHeader(line));
    }

    [[nodiscard]] std::optional<perf::Header> headerOn(std::string_view line) const
    {
        if (!m_hasBareHeaders || line.starts_with('\t') || line.starts_with('#'))
            return perf::parseHeader(line);
        return perf::parseBareHeader(line);
    }

    void countLosses(const perf::Header& header)
    {
        constexpr std::string_view mark = "PERF_RECORD_LOST lost ";
        const size_t at = header.isSideRecord ? header.payload.find(mark) : std::string_view::npos;
        if (uint32_t count = 0; at != std::string_view::npos) {
            std::from_chars(header.payload.begin() + at + mark.size(), header.payload.end(), count);
            m_lostCount += count;
        }
    }

    /// Most lines are frames that start with a tab and have no source line.
    bool takePlainFrame(LineCursor& lines)
    {
        if (!lines.rest().starts_with('\t'))
            return false;
        while (m_nextAhead < m_ahead.size() && m_afterAhead[m_nextAhead].number() <= lines.number())
            ++m_nextAhead;
        if (m_nextAhead == m_ahead.size())
            lookAhead(lines);
        const FrameKey& line = m_ahead[m_nextAhead];
        FrameEntry* frame = m_afterAhead[m_nextAhead].rest().starts_with(' ') ? nullptr : frameOf(line, line.text, {});
        if (frame) {
            m_frames.push_back(frame);
            m_hasTabbedFrames = true;
            lines = m_afterAhead[m_nextAhead];
        }
        return frame != nullptr;
    }

    /// The frames of a large profile are too many for the cache, so those of the next lines are fetched together.
    void lookAhead(LineCursor lines)
    {
        constexpr int linesAhead = 128;
        forgetAhead();
        for (int count = 0; count < linesAhead && !lines.atEnd(); ++count) {
            const bool isFrame = lines.rest().starts_with('\t');
            const std::string_view line = lines.take();
            if (isFrame) {
                m_ahead.emplace_back(line);
                m_afterAhead.push_back(lines);
            }
        }
        m_frameCache.prefetchAll(m_ahead);
    }

    void forgetAhead()
    {
        m_ahead.clear();
        m_afterAhead.clear();
        m_nextAhead = 0;
    }

    /// Also takes the frame's source line, if one follows.
    FrameEntry* frameOn(std::string_view line, LineCursor& lines)
    {
        std::optional<perf::SourceLine> source;
        std::string_view key = line;
        if (lines.rest().starts_with("  ") && perf::parseFrame(line)) {
            LineCursor ahead = lines;
            const std::string_view next = ahead.take();
            source = perf::parseSourceLine(next);
            if (source) {
                key = {line.begin(), next.end()};
                lines = ahead;
            }
        }
        return frameOf(key, line, source.value_or(perf::SourceLine()));
    }

    FrameEntry* frameOf(const FrameKey& key, std::string_view line, const perf::SourceLine& source)
    {
        if (FrameEntry* known = m_frameCache.find(key))
            return known;
        const std::optional<perf::FrameLine> frame = perf::parseFrame(line);
        return frame ? m_frameCache.insert(key, newFrame(*frame, source)) : nullptr;
    }

    PerfFrame newFrame(const perf::FrameLine& line, const perf::SourceLine& source)
    {
        const std::string_view file = baseName(line.mapping);
        const bool isJit = file.starts_with("perf-") && file.ends_with(".map");
        const bool isKernel
            = file.starts_with("[kernel") || file.starts_with("vmlinux") || (line.address >> 48) == 0xFFFF;
        FrameKind kind = isJit ? FrameKind::Compiled : isKernel ? FrameKind::Kernel : FrameKind::Native;
        if (line.isInlined || source.isInlined)
            kind = FrameKind::Inlined;

        std::vector<Frame> frames;
        for (std::string_view rest = line.symbol;; kind = FrameKind::Inlined) {
            const size_t arrow = isJit ? rest.find("->") : std::string_view::npos;
            const Function function
                = {.name = m_code.string(rest.substr(0, arrow)), .file = m_code.string(source.file)};
            frames.push_back({.function = m_code.function(function), .line = source.line, .kind = kind});
            if (arrow == std::string_view::npos)
                break;
            rest.remove_prefix(arrow + 2);
        }
        const MappingId mapping = m_code.mapping(line.mapping);
        return {line.address, m_builder.location(mapping, line.address, frames), mapping, frames[0]};
    }

    /// An inlined frame is printed without a mapping. It has that of the frame at the same address that holds it.
    std::span<const LocationId> currentStack()
    {
        m_stack.clear();
        const PerfFrame* holder = nullptr;
        for (const FrameEntry* entry : m_frames | std::views::reverse) {
            const PerfFrame& frame = entry->meaning;
            if (frame.frame.kind != FrameKind::Inlined)
                holder = &frame;
            if (!holder || holder == &frame || holder->address != frame.address) {
                m_stack.push_back(frame.location);
                continue;
            }
            m_stack.push_back(cached(m_inlinedLocations, uint64_t(frame.location) << 32 | holder->mapping, [&] {
                return m_builder.location(holder->mapping, frame.address, {&frame.frame, 1});
            }));
        }
        return m_stack;
    }

    void finishEvent()
    {
        if (m_header && !m_header->isSideRecord)
            addEvent(*m_header);
        m_header.reset();
        m_frames.clear();
        m_hasTabbedFrames = false;
    }

    /// Without -g, the only frame follows the event's name, where a tracepoint has its payload.
    void takeFrameOfHeader(LineCursor& lines)
    {
        std::string_view text = perf::frameAmongColumns(m_header->payload);
        const bool isTracepoint = perf::withoutModifiers(m_header->event).contains(':');
        if (text.empty())
            text = m_header->payload;
        if (isTracepoint && !text.ends_with(')'))
            return;
        if (FrameEntry* frame = frameOn(text, lines))
            m_frames.push_back(frame);
    }

    void addEvent(const perf::Header& header)
    {
        if (LineCursor none(""); m_frames.empty())
            takeFrameOfHeader(none);
        const size_t position = cached(m_eventPositions, header.event, [&] {
            m_events.push_back({std::string(header.event)});
            return m_events.size() - 1;
        });
        PerfEvents& events = m_events[position];
        events.stacks.emplace_back(m_stacks.add(currentStack()));
        events.times.push_back(header.time.value_or(noTime));
        events.periods.append(header.period.value_or(1));
        events.hasPeriods |= header.period.has_value();

        m_pairs.clear();
        if (!header.comm.empty())
            m_pairs.push_back({m_keys[0], 0, Value::ofText(m_code.string(header.comm))});
        for (size_t key = 1; const std::optional<int64_t>& id : {header.pid, header.tid, header.cpu}) {
            if (id)
                m_pairs.push_back({m_keys[key], 0, {ValueKind::Signed, *id}});
            ++key;
        }
        events.threads.push_back(events.sets.add(m_pairs));
    }

    bool m_hasBareHeaders;
    CodeCache m_code;
    ProfileBuilder& m_builder;
    StackList m_stacks;
    std::array<StringId, 4> m_keys;
    TextCache<PerfFrame> m_frameCache;

    HashMap<uint64_t, LocationId> m_inlinedLocations;

    std::vector<FrameKey> m_ahead;
    std::vector<LineCursor> m_afterAhead;
    size_t m_nextAhead = 0;

    bool m_leftOutCutEvent = false;
    bool m_hasTabbedFrames = false;
    int64_t m_lostCount = 0;
    std::optional<perf::Header> m_header;

    std::vector<FrameEntry*> m_frames;
    std::vector<LocationId> m_stack;
    std::vector<KeyValue> m_pairs;
    std::vector<PerfEvents> m_events;
    HashMap<std::string, size_t> m_eventPositions;
};

bool hasMarkedHeaders(const Head& head)
{
    constexpr int mostStrayLines = 50;
    LineCursor lines = linesAtHead(head);
    for (int stray = 0; !lines.atEnd() && stray < mostStrayLines;) {
        const std::string_view line = lines.take();
        const std::optional<perf::Header> header = perf::parseHeader(line);
        if (header && header->time && (header->tid || !header->event.empty()))
            return true;
        // With no timestamp, a header is too easily mistaken for a folded line, unless a frame comes with it.
        const std::optional<perf::FrameLine> below = perf::parseFrame(LineCursor(lines).take());
        if (header
            && ((below && (header->payload.empty() || !below->mapping.empty()))
                || !perf::frameAmongColumns(header->payload).empty()
                || (header->payload.ends_with(')') && perf::parseFrame(header->payload))))
            return true;
        stray += !line.empty() && !line.starts_with('#');
    }
    return false;
}

/// Most lines are frames, or end in one, with perf's padding.
bool hasBareHeaders(const Head& head)
{
    int frames = 0;
    int others = 0;
    for (LineCursor lines = linesAtHead(head); !lines.atEnd() && frames + others < 1000;) {
        const std::string_view line = lines.take();
        if (line.empty() || line.starts_with('#') || line.starts_with('|'))
            continue;
        const std::string_view frame = line.starts_with('\t') ? line : perf::frameAmongColumns(line);
        // A folded line may have its weight in a padded column too.
        const bool isWeight
            = !line.starts_with('\t') && frame.find_first_not_of("0123456789") == std::string_view::npos;
        ++(!isWeight && perf::parseFrame(frame) ? frames : others);
    }
    return frames > 0 && 2 * frames >= others;
}

} // namespace

bool isPerfScript(const Head& head)
{
    for (LineCursor lines = linesAtHead(head); lines.rest().starts_with('#');) {
        if (lines.take().starts_with("# captured on"))
            return true;
    }
    return hasMarkedHeaders(head) || hasBareHeaders(head);
}

Recording readPerfScript(const Input& input, ReadContext& context)
{
    Recording recording = {{.format = "perf script", .clock = Clock::Monotonic}};
    constexpr size_t headSize = 256 << 10;
    Bytes scratch;
    const Head head = {input.read(0, headSize, scratch), input.size()};
    const bool isBare = !hasMarkedHeaders(head) && hasBareHeaders(head);
    const TextPieces text(input, [isBare](std::string_view line) {
        return isBare ? line.empty() || (!line.starts_with('\t') && !perf::frameAmongColumns(line).empty())
                      : perf::parseHeader(line).has_value();
    });
    std::deque<PerfReader> readers;
    while (readers.size() < workerCount())
        readers.emplace_back(context.builder, isBare);
    std::vector<std::vector<EventType>> pieces(text.size());
    text.read(context, recording.notices, [&](LineCursor& lines, size_t piece, size_t worker) {
        return readers[worker].read(lines, input.isCutShort() && piece + 1 == text.size(), pieces[piece]);
    });
    for (std::vector<EventType>& types : pieces)
        std::ranges::move(types, std::back_inserter(recording.types));
    const bool isCut = std::ranges::any_of(readers, &PerfReader::leftOutCutEvent);
    const QString cutText = Tr::tr("The file is truncated; its last entry was left out.");
    if (recording.types.empty())
        throw Error(isCut ? cutText : Tr::tr("It is `perf script` output with no samples in it."));
    if (isCut)
        recording.notices.add(cutText, atByte(input.size()));
    int64_t lost = 0;
    size_t kept = 0;
    for (const PerfReader& reader : readers)
        lost += reader.lostCount();
    for (const EventType& part : recording.types)
        kept += part.blocks[0].size();
    // perf does not say of which event they were.
    if (std::ranges::adjacent_find(recording.types, std::not_equal_to(), &EventType::name) == recording.types.end())
        recording.types[0].lostCount = lost;
    else if (lost > 0)
        recording.notices.add(Tr::tr("The recorder lost events: %L1 lost, %L2 kept.").arg(lost).arg(kept));
    perf::describeEventTypes(recording.types);
    return recording;
}

} // namespace emberglass
