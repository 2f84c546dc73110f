#include "formats/perf/perfscript.h"

#include "formats/codecache.h"
#include "formats/perf/perflines.h"
#include "formats/textpieces.h"
#include "profile/attributesets.h"
#include "profile/parallel.h"
#include "profile/units.h"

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
    AttributeSets sets = {};

    EventType finish(std::span<const StackId> stacksOfPiece, ProfileBuilder& builder)
    {
        for (StackId& stack : stacks)
            stack = stacksOfPiece[stack];
        const std::string_view base = std::string_view(name).substr(0, name.find('/'));
        const bool isClock = base == "cpu-clock" || base == "task-clock";
        EventType type = {.name = name.empty() ? "sample" : toQString(name).toStdString(),
                          .defaultMeasure = hasPeriods ? "period" : "events",
                          .interest = isClock || name.find("cycles") != std::string::npos};
        type.setEvents(std::move(stacks), std::move(times));
        sets.addColumnsTo(type, std::move(threads), builder);
        describe(type, "comm", Tr::tr("The thread's name"));
        describe(type, "pid", Tr::tr("Process id"));
        describe(type, "tid", Tr::tr("Thread id"));
        describe(type, "cpu", Tr::tr("The processor that it ran on"));
        type.addColumn(measureAttribute("period", isClock && hasPeriods ? units::nanoseconds : "",
                                        Tr::tr("How much of the event the sample stands for")),
                       Column::of(std::move(periods)));
        return type;
    }
};

/// Only a missing mapping tells, and only where frames have mappings.
bool endsWithinFrame(std::string_view text)
{
    const std::string_view last = text.substr(text.rfind('\n') + 1);
    return last.starts_with('\t') && !perf::endsInMapping(LineCursor(last).take())
        && (text.find(" (/") != std::string_view::npos || text.find(" ([") != std::string_view::npos);
}

/// One worker's reader, whose caches last from piece to piece.
class alignas(64) PerfReader {
public:
    explicit PerfReader(ProfileBuilder& builder)
        : m_code(builder)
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
            if (m_header && takePlainFrame(lines))
                continue;
            const std::string_view line = lines.take();
            if (endsInFrame && lines.atEnd() && m_header)
                break;
            if (line.empty()) {
                finishEvent();
            } else if (const std::optional<perf::Header> header = perf::parseHeader(line)) {
                finishEvent();
                m_header = header;
                if (lines.rest().starts_with("  ") && perf::parseSourceLine(LineCursor(lines).take()))
                    takeFrameOfHeader(lines);
            } else if (FrameEntry* frame = m_header ? frameOn(line, lines) : nullptr) {
                m_frames.push_back(frame);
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

private:
    using FrameEntry = TextCache<PerfFrame>::Entry;
    using FrameKey = TextCache<PerfFrame>::Key;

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
    }

    /// Without -g, the only frame follows the event's name, where a tracepoint has its payload.
    void takeFrameOfHeader(LineCursor& lines)
    {
        const bool isTracepoint = m_header->event.find(':') != std::string_view::npos;
        if (isTracepoint && !m_header->payload.ends_with(')'))
            return;
        if (FrameEntry* frame = frameOn(m_header->payload, lines))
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
        events.stacks.push_back(m_stacks.add(currentStack()));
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
    std::optional<perf::Header> m_header;

    std::vector<FrameEntry*> m_frames;
    std::vector<LocationId> m_stack;
    std::vector<KeyValue> m_pairs;
    std::vector<PerfEvents> m_events;
    HashMap<std::string, size_t> m_eventPositions;
};

} // namespace

bool isPerfScript(const Head& head)
{
    constexpr int mostStrayLines = 50;
    LineCursor lines = linesAtHead(head);
    for (int stray = 0; !lines.atEnd() && stray < mostStrayLines;) {
        const std::string_view line = lines.take();
        const std::optional<perf::Header> header = perf::parseHeader(line);
        if (line.starts_with("# captured on") || (header && header->time && (header->tid || !header->event.empty())))
            return true;
        // With no timestamp, a header is too easily mistaken for a folded line, unless a frame comes with it.
        const std::optional<perf::FrameLine> below = perf::parseFrame(LineCursor(lines).take());
        if (header
            && ((below && (header->payload.empty() || !below->mapping.empty()))
                || (header->payload.ends_with(')') && perf::parseFrame(header->payload))))
            return true;
        stray += !line.empty() && !line.starts_with('#');
    }
    return false;
}

bool isPerfScriptWithoutHeaders(const Head& head)
{
    int balance = 0;
    for (LineCursor lines = linesAtHead(head); !lines.atEnd();) {
        const std::string_view line = lines.take();
        const bool isIndented = line.starts_with('\t') || line.starts_with(' ');
        balance += line.empty() ? 0 : isIndented && perf::parseFrame(line) ? 1 : -1;
    }
    return balance > 0;
}

Recording readPerfScript(const Input& input, ReadContext& context)
{
    Recording recording = {{.format = "perf script", .clock = Clock::Monotonic}};
    const TextPieces text(input, [](std::string_view line) { return perf::parseHeader(line).has_value(); });
    std::deque<PerfReader> readers;
    while (readers.size() < workerCount())
        readers.emplace_back(context.builder);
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
    return recording;
}

} // namespace emberglass
