#include "formats/tuningfork/tuningfork.h"

#include "base/decimal.h"
#include "formats/common/bytecursor.h"
#include "formats/tuningfork/timerstacks.h"

#include <map>

namespace emberglass {
namespace tuningfork {
namespace {

enum class ChunkKind : int32_t { Properties = 1, Feedlets = 2, EventTypes = 4, Events = 5 };
enum class Role { Plain, Start, Stop };
enum class Storage { Int, Long, Double, String };

std::string_view takeRawString(ByteCursor& in)
{
    return in.bytes(in.fixed<uint32_t>());
}

std::string takeString(ByteCursor& in)
{
    return fromModifiedUtf8(takeRawString(in));
}

struct TraceType {
    Role role = Role::Plain;
    StringId frame = 0;
    EventType type;
    std::vector<std::pair<Attribute, Storage>> fields;

    Buffer<StackId> stacks;
    Buffer<int64_t> times;
    Values feedlets;
    std::vector<Values> columns;
};

struct Feedlet {
    std::string name;
    std::multimap<int32_t, ByteCursor> chunks; ///< By sequence number.
};

class Reader {
public:
    explicit Reader(ReadContext& context)
        : m_context(context)
        , m_builder(context.builder)
        , m_timers(context.builder)
    {
    }

    Recording read(ByteCursor in)
    {
        in.bytes(8);
        const auto major = in.fixed<int32_t>();
        m_recording.origin.version = QStringLiteral("%1.%2").arg(major).arg(in.fixed<int32_t>());
        in.bytes(4);
        if (major != 1)
            throw Error(Tr::tr("It is a TuningFork trace of version %1; only version 1 can be read.")
                            .arg(m_recording.origin.version));
        readChunks(in);
        if (m_frequency <= 0) {
            m_recording.notices.add(Tr::tr("The tick frequency is missing, so a tick was taken to be a nanosecond."));
            m_frequency = nanosecondsPerSecond;
        }
        for (auto& [id, feedlet] : m_feedlets)
            readFeedlet(feedlet,
                        m_builder.string(feedlet.name.empty() ? "feedlet " + std::to_string(id) : feedlet.name));
        m_timers.finish(m_recording);
        for (auto& [index, type] : m_types) {
            if (type.role == Role::Plain)
                finishType(type);
        }
        return std::move(m_recording);
    }

private:
    static constexpr int64_t nanosecondsPerSecond = 1'000'000'000;

    void readChunks(ByteCursor in)
    {
        constexpr size_t headerSize = 16;
        while (in.remaining() > 0) {
            const uint64_t offset = in.fileOffset();
            ByteCursor header = in.take(std::min(headerSize, in.remaining()));
            const bool hasHeader = header.remaining() == headerSize && header.fixed<uint64_t>() == 0xDEADBEEFCAFEBABE;
            const uint32_t length = hasHeader ? header.fixed<uint32_t>() : 0;
            if (!hasHeader || length > in.remaining()) {
                m_recording.notices.add(Tr::tr("A chunk is damaged or truncated; it and the rest were left out."),
                                        atByte(offset));
                return;
            }
            readChunk(ChunkKind(header.fixed<int32_t>()), in.take(length));
        }
    }

    void readChunk(ChunkKind kind, ByteCursor in)
    {
        if (kind == ChunkKind::Events) {
            Feedlet& feedlet = m_feedlets[in.fixed<int32_t>()];
            const auto sequence = in.fixed<int32_t>();
            feedlet.chunks.emplace(sequence, in);
        }
        if (kind != ChunkKind::Properties && kind != ChunkKind::Feedlets && kind != ChunkKind::EventTypes)
            return;
        for (size_t count = in.checkedCount(in.fixed<uint32_t>()); count > 0; --count) {
            if (kind == ChunkKind::Properties)
                readProperty(in);
            else if (kind == ChunkKind::Feedlets)
                readFeedletOperation(in);
            else
                readType(in);
        }
    }

    /// The other properties hold the environment, perhaps with secrets. They are never loaded, so no export has them.
    void readProperty(ByteCursor& in)
    {
        const std::string_view key = takeRawString(in);
        const std::string_view value = takeRawString(in);
        if (key == "Tick Frequency")
            m_frequency = saturated(rescaled(parseDecimal(value).value_or(Decimal()), 0));
    }

    void readFeedletOperation(ByteCursor& in)
    {
        constexpr int32_t describes = 3;
        const auto operation = in.fixed<int32_t>();
        Feedlet& feedlet = m_feedlets[in.fixed<int32_t>()];
        if (operation != describes)
            return;
        const std::string_view key = takeRawString(in);
        std::string value = takeString(in);
        if (key == "name")
            feedlet.name = std::move(value);
    }

    void readType(ByteCursor& in)
    {
        TraceType& type = m_types[in.fixed<int32_t>()] = {};
        type.type.name = takeString(in);
        type.type.description = takeString(in);
        std::array<uint32_t, 4> counts = {};
        std::ranges::generate(counts, [&] { return in.fixed<uint32_t>(); });
        for (const Storage storage : {Storage::Int, Storage::Long, Storage::Double, Storage::String}) {
            const ValueKind kind = storage == Storage::String ? ValueKind::Text
                : storage == Storage::Double                  ? ValueKind::Double
                                                              : ValueKind::Signed;
            for (size_t count = in.checkedCount(counts[size_t(storage)]); count > 0; --count) {
                Attribute attribute = {.key = takeString(in), .kind = kind, .isMeasure = isNumeric(kind)};
                attribute.description = takeString(in);
                if (attribute.isMeasure && type.type.name.starts_with("Point: "))
                    attribute.meaning.kind = MeasureKind::Level;
                type.fields.emplace_back(std::move(attribute), storage);
            }
        }
        type.columns.resize(type.fields.size());

        std::string_view timer = type.type.name;
        if (timer.starts_with("Feedlet Interval "))
            timer.remove_prefix(timer.find(' ') + 1);
        type.role = timer.starts_with("Interval Start: ") ? Role::Start
            : timer.starts_with("Interval Stop: ")        ? Role::Stop
                                                          : Role::Plain;
        type.frame = m_builder.string(type.role == Role::Plain ? type.type.name : timer.substr(timer.find(':') + 2));
    }

    /// An event has no length, so one bad type spoils the chunk. It is checked whole before any of it is used.
    [[nodiscard]] bool isSound(ByteCursor in) const
    {
        try {
            while (in.remaining() > 0) {
                in.bytes(8);
                const auto type = m_types.find(in.fixed<int32_t>());
                if (type == m_types.end())
                    return false;
                skipValues(in, type->second);
            }
        } catch (const Error&) {
            return false;
        }
        return true;
    }

    static void skipValues(ByteCursor& in, const TraceType& type)
    {
        for (const auto& [attribute, storage] : type.fields)
            in.bytes(storage == Storage::String ? in.fixed<uint32_t>() : storage == Storage::Int ? 4 : 8);
    }

    void readFeedlet(const Feedlet& feedlet, StringId name)
    {
        m_timers.beginFeedlet(name);
        int64_t expected = 0;
        for (const auto& [sequence, chunk] : feedlet.chunks) {
            m_context.advance(chunk.remaining());
            if (sequence < expected || !isSound(chunk)) {
                m_recording.notices.add(Tr::tr("A chunk of events is damaged or repeated, and was left out."),
                                        atByte(chunk.fileOffset()));
                continue;
            }
            if (sequence != expected) {
                m_recording.notices.add(Tr::tr("There is a gap: chunks of a feedlet are missing, with their events."),
                                        atByte(chunk.fileOffset()));
                m_timers.abandonOpenTimers();
            }
            expected = int64_t(sequence) + 1;
            for (ByteCursor in = chunk; in.remaining() > 0;)
                readEvent(in, name);
        }
        m_timers.abandonOpenTimers();
    }

    void readEvent(ByteCursor& in, StringId feedlet)
    {
        const Int128 scaled = Int128(in.fixed<int64_t>()) * nanosecondsPerSecond;
        const int64_t time = m_timers.advanceTo(saturated(scaled / m_frequency - (scaled % m_frequency < 0)));
        TraceType& type = m_types[in.fixed<int32_t>()];
        if (type.role != Role::Plain) {
            skipValues(in, type);
            type.role == Role::Start ? m_timers.start(type.frame) : m_timers.stop(type.frame);
            return;
        }
        type.stacks.push_back(m_timers.stackWith(type.frame));
        type.times.push_back(time);
        type.feedlets.append(feedlet);
        for (size_t i = 0; i < type.fields.size(); ++i) {
            const Storage storage = type.fields[i].second;
            if (storage == Storage::String)
                type.columns[i].append(m_builder.string(takeString(in)));
            else
                type.columns[i].append(storage == Storage::Int ? in.fixed<int32_t>() : in.fixed<int64_t>());
        }
    }

    void finishType(TraceType& read)
    {
        EventType& type = m_recording.types.emplace_back(std::move(read.type));
        type.setEvents(std::move(read.stacks), std::move(read.times));
        type.addColumn(describedAttribute("feedlet", ValueKind::Text,
                                          Tr::tr("The stream that holds the event, normally a thread")),
                       Column::ofTexts(read.feedlets));
        type.attributes[0].role = AttributeRole::Thread;
        for (size_t i = 0; i < read.fields.size(); ++i) {
            const bool isText = read.fields[i].second == Storage::String;
            type.addColumn(read.fields[i].first,
                           isText ? Column::ofTexts(read.columns[i]) : Column::of(std::move(read.columns[i])));
        }
    }

    ReadContext& m_context;
    ProfileBuilder& m_builder;
    TimerStacks m_timers;
    Recording m_recording = {{.format = "TuningFork", .clock = Clock::Monotonic}};
    int64_t m_frequency = 0;
    std::map<int32_t, TraceType> m_types;
    std::map<int32_t, Feedlet> m_feedlets;
};

} // namespace
} // namespace tuningfork

bool isTuningFork(const Head& head)
{
    return head.bytes.starts_with("\xca\xfe\xfe\xed\x2b\xad\x4d\xfb");
}

Recording readTuningFork(const Input& input, ReadContext& context)
{
    Bytes scratch;
    return tuningfork::Reader(context).read({input.readAll(scratch), 0});
}

} // namespace emberglass
