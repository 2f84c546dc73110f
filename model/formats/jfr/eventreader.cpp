#include "formats/jfr/eventreader.h"

#include "formats/jfr/fieldmeanings.h"
#include "formats/jfr/fieldvalues.h"
#include "formats/jfr/stacktraces.h"

namespace emberglass::jfr {
namespace {

/// Reads the events of one type into columns, by a list of steps that is worked out once from its fields.
class TypeReader {
public:
    TypeReader(const Type& type, const Chunk& chunk, StackTraces& traces, ProfileBuilder& builder)
        : m_type(type)
        , m_chunk(chunk)
        , m_traces(traces)
        , m_builder(builder)
    {
    }

    void expectEvent() { ++m_count; }

    /// Each chunk declares some 200 types, most of them unused. Once is enough to describe those.
    void prepare(ReadContext& context)
    {
        uint64_t signature = ByteHash()(m_type.name);
        for (const Field& field : m_type.fields)
            signature = mixed(signature, ByteHash()(field.name));
        if (!context.isFirstOf(signature) && m_count == 0)
            return;
        m_isDescribed = true;
        for (const Field& field : m_type.fields)
            plan(field, field.name);
        m_builder.countItems(m_count * m_steps.size());
        m_numbers.resize(std::min(m_count, eventsInBatch) * m_steps.size());
        m_stacks.reserve(m_count);
        m_times.reserve(m_count);
        for (Step& step : m_steps) {
            if (step.action == Action::Key)
                step.codes.reserve(m_count);
            else if (step.action >= Action::Number || (step.action == Action::End && m_hasStart))
                step.values.cells.reserve(m_count);
        }
    }

    /// `later` lies after the body. Varints are read quickest with bytes to spare, so its end is checked only once.
    void read(const ByteCursor& body, const ByteCursor& later)
    {
        ByteCursor in = body.through(later);
        int64_t* number = m_numbers.data() + m_pending * m_steps.size();
        if (m_type.isAllVarints) {
            for (const int64_t* const end = number + m_steps.size(); number != end; ++number)
                *number = int64_t(in.varint());
        } else {
            for (Step& step : m_steps) {
                if (step.action == Action::Text)
                    in.bytes(readText(step, in.after(0), endTicksOf(m_pending)));
                else
                    *number = m_chunk.takeNumber(in, *step.field);
                ++number;
            }
        }
        if (in.position() > later.position())
            body.failAsDamaged();
        if (++m_pending == eventsInBatch)
            flush();
    }

    /// Moves the pending events into the columns, one column at a time, which is quicker than event by event.
    void flush()
    {
        if (m_pending == 0)
            return;
        const size_t first = m_stacks.size();
        m_stacks.resize(first + m_pending, 0);
        m_times.resize(first + m_pending, noTime);
        for (Step& step : m_steps) {
            const auto forEach = [&, count = m_pending, stride = m_steps.size()](const auto& use) {
                const int64_t* const numbers = m_numbers.data() + (&step - m_steps.data());
                for (size_t event = 0; event < count; ++event)
                    use(event,
                        m_type.isAllVarints ? Chunk::extended(numbers[event * stride], *step.field)
                                            : numbers[event * stride]);
            };
            const auto fill = [&](auto& column, const auto& cellOf) {
                column.resize(m_stacks.size());
                forEach([&, cells = column.data() + first](size_t event, int64_t number) {
                    cells[event] = cellOf(event, number);
                });
            };
            switch (step.action) {
            case Action::Start:
                if (m_chunk.isLegacy) {
                    forEach([&](size_t event, int64_t start) {
                        m_steps[0].values.append(m_chunk.spanOfTicks(int64_t(uint64_t(endTicksOf(event)) - start)));
                    });
                }
                [[fallthrough]];
            case Action::End: fill(m_times, [&](size_t, int64_t ticks) { return m_chunk.timeOfTicks(ticks); }); break;
            case Action::Stack:
                fill(m_stacks, [&](size_t event, int64_t key) {
                    return StackId(m_traces.use(*step.field->type, key, endTicksOf(event)));
                });
                break;
            case Action::Key:
                fill(step.codes, [&](size_t event, int64_t key) { return codeOf(step, key, endTicksOf(event)); });
                break;
            case Action::Number: fill(step.values.cells, [](size_t, int64_t number) { return number; }); break;
            case Action::Quantity:
                forEach([&](size_t, int64_t number) { step.values.append(cellFor(m_chunk, *step.field, number)); });
                break;
            case Action::Text: break;
            }
        }
        m_pending = 0;
    }

    EventType finish(std::span<const StackId> stacksOfTraces)
    {
        if (!m_isDescribed)
            return {.name = m_type.name};
        EventType type = {.name = m_type.name, .label = m_type.label, .description = m_type.description};
        for (StackId& stack : m_stacks)
            stack = stacksOfTraces[stack];
        if (m_type.name == "jdk.MethodTrace")
            addTracedMethods();
        type.setEvents(std::move(m_stacks), std::move(m_times));
        Step* thread = findThread();
        if (thread) {
            addPooledColumns(type, "thread", *thread->field, thread->objects,
                             std::make_shared<const Codes>(std::move(thread->codes)), m_chunk, m_builder);
            describe(type, "thread", Tr::tr("The sampled thread, or else the event's own"));
        }
        for (Step& step : m_steps) {
            if (&step == thread && step.key != "thread")
                type.addColumn(attributeFor(*step.field, step.key), type.blocks[0].columns[0]);
            else if (&step != thread)
                addColumns(type, step);
        }
        stateFieldMeanings(type, {.hasStack = m_hasStack, .isPeriodic = m_type.isPeriodic});
        return type;
    }

private:
    static constexpr size_t eventsInBatch = 128;

    enum class Action { End, Start, Stack, Key, Number, Quantity, Text };

    struct Step {
        Action action;
        const Field* field;
        std::string key;
        Values values = {};
        Codes codes = {};
        std::vector<Object> objects = {};
        HashMap<uint64_t, uint32_t> codesByKey = {};
    };

    void plan(const Field& field, const std::string& key)
    {
        countColumn(m_builder, m_steps.size(), key, field.description);
        if (field.encoding == Encoding::Struct && !field.isArray) {
            for (const Field& part : field.type->fields)
                plan(part, field.type->isSimple ? key : key + '.' + part.name);
            return;
        }
        Action action
            = field.content == Content::None || field.content == Content::Size ? Action::Number : Action::Quantity;
        if (field.isArray || field.encoding >= Encoding::String)
            action = Action::Text;
        else if (field.role != TimeRole::Attribute)
            action = field.role == TimeRole::StartTime ? Action::Start : Action::End;
        else if (field.isKey)
            action = field.type->nature == Nature::StackTrace && !std::exchange(m_hasStack, true) ? Action::Stack
                                                                                                  : Action::Key;
        m_hasStart |= action == Action::Start;
        m_steps.push_back({action, &field, key});
    }

    /// In format 0.9, where the values of keys change with time, it is each event's first field.
    [[nodiscard]] int64_t endTicksOf(size_t event) const
    {
        return m_chunk.isLegacy ? m_numbers[event * m_steps.size()] : 0;
    }

    /// Returns its length.
    size_t readText(Step& step, const ByteCursor& in, int64_t ticks)
    {
        ByteCursor next = in;
        m_chunk.skip(next, *step.field);
        // The same bytes mean the same text, and most texts repeat.
        const auto decode = [&]() -> std::optional<Cell> {
            const std::optional<std::string> text = m_chunk.textOf(Member{step.field, in, ticks});
            m_builder.countItems(text ? text->size() : 0);
            return text ? std::optional<Cell>(m_builder.string(*text)) : std::nullopt;
        };
        const bool isString = !step.field->isArray;
        step.values.append(isString ? cached(m_texts, std::string_view(in.position(), next.position()), decode)
                                    : decode());
        return next.position() - in.position();
    }

    uint32_t codeOf(Step& step, uint64_t key, int64_t ticks)
    {
        const auto lookUp = [&] { return m_chunk.pooled(*step.field->type, key, ticks); };
        return cached(step.codesByKey, m_chunk.isLegacy ? lookUp().at.fileOffset() : key, [&] {
            step.objects.push_back(lookUp());
            return uint32_t(step.objects.size() - 1);
        });
    }

    /// The JDK records the callers as the stack, and the method that took the time as a field.
    void addTracedMethods()
    {
        const auto method = std::ranges::find(m_steps, "method", &Step::key);
        if (method == m_steps.end() || method->action != Action::Key)
            return;
        HashMap<std::array<uint32_t, 2>, StackId> extended;
        for (size_t row = 0; row < m_stacks.size(); ++row) {
            m_stacks[row] = cached(extended, std::array<uint32_t, 2>{m_stacks[row], method->codes[row]}, [&] {
                const LocationId leaf = m_traces.locationOfMethod(method->objects[method->codes[row]]);
                return leaf ? m_builder.stackWithLeaf(m_stacks[row], leaf) : m_stacks[row];
            });
        }
    }

    /// JFR writes the least int or long for "not available".
    static void markAbsent(Values& values, const Field& field)
    {
        if (field.isUnsigned || field.bits < 32 || field.encoding > Encoding::Varint)
            return;
        const Cell none = std::numeric_limits<Cell>::min() >> (64 - field.bits);
        if (std::ranges::count(values.cells, none) == 0)
            return;
        values.absent.resize(values.cells.size());
        for (size_t row = 0; row < values.cells.size(); ++row) {
            if (values.cells[row] == none) {
                values.cells[row] = 0;
                values.absent[row] = true;
            }
        }
    }

    Step* findThread()
    {
        for (const std::string_view name : {"sampledThread", "eventThread", "thread"}) {
            const auto step = std::ranges::find(m_steps, name, &Step::key);
            if (step != m_steps.end() && step->action == Action::Key && step->field->type->nature == Nature::Thread)
                return &*step;
        }
        return nullptr;
    }

    void addColumns(EventType& type, Step& step)
    {
        Attribute attribute = attributeFor(*step.field, step.key);
        if (step.action == Action::Key) {
            addPooledColumns(type, step.key, *step.field, step.objects,
                             std::make_shared<const Codes>(std::move(step.codes)), m_chunk, m_builder);
        } else if (step.action == Action::Text) {
            type.addColumn(std::move(attribute), Column::ofTexts(step.values));
        } else if (step.action >= Action::Number || (step.action == Action::End && m_hasStart)) {
            markAbsent(step.values, *step.field);
            // "For ever" compares as the longest span, but adds up to nothing.
            constexpr Cell forEver = std::numeric_limits<Cell>::max();
            if (step.action == Action::Quantity && std::ranges::count(step.values.cells, forEver) > 0) {
                step.values.weights = step.values.cells;
                std::ranges::replace(step.values.weights, forEver, 0);
            }
            type.addColumn(std::move(attribute), Column::of(std::move(step.values)));
        }
    }

    const Type& m_type;
    const Chunk& m_chunk;
    StackTraces& m_traces;
    ProfileBuilder& m_builder;
    std::vector<Step> m_steps;
    bool m_isDescribed = false;
    bool m_hasStack = false;
    bool m_hasStart = false;
    size_t m_count = 0;
    size_t m_pending = 0;
    Buffer<int64_t> m_numbers; ///< Of the pending events, one for each step.
    Buffer<StackId> m_stacks; ///< Until the end, the numbers of traces.
    Buffer<int64_t> m_times;
    HashMap<std::string_view, std::optional<Cell>> m_texts;
};

} // namespace

ChunkEvents readEvents(const Chunk& chunk, ReadContext& context, CodeCache& code, Notices& notices)
{
    StackTraces traces(chunk, context.builder, code);
    std::deque<TypeReader> readers;
    boost::unordered_flat_map<const Type*, TypeReader*> readersByType;
    for (const Type& type : chunk.types) {
        if (type.isEvent)
            readersByType[&type] = &readers.emplace_back(type, chunk, traces, context.builder);
    }
    HashMap<uint64_t, TypeReader*> readersById;
    const uint64_t firstEventId = chunk.isLegacy ? 3 : 2;
    for (const auto& [id, type] : chunk.typesById) {
        if (id >= firstEventId && type->isEvent)
            readersById[id] = readersByType[type];
    }
    std::array<TypeReader*, 256> usualReaders = {};
    for (uint64_t id = 0; id < usualReaders.size(); ++id)
        usualReaders[id] = valueOr(readersById, id);
    const auto readerOf
        = [&](uint64_t id) { return id < usualReaders.size() ? usualReaders[id] : valueOr(readersById, id); };

    // Counting first lets each column be allocated once, at its size.
    for (ByteCursor in = chunk.records(); in.remaining() > 0;) {
        const auto [id, body] = chunk.takeRecord(in);
        if (TypeReader* reader = readerOf(id))
            reader->expectEvent();
        else if (id >= firstEventId)
            notices.add(Tr::tr("An event of a type that the metadata lacks was skipped."), atByte(body.fileOffset()));
        else if (id == 2)
            notices.add(Tr::tr("The recorder lost a buffer of events."), atByte(body.fileOffset()));
    }
    for (TypeReader& reader : readers)
        reader.prepare(context);
    for (ByteCursor in = chunk.records(); in.remaining() > 0;) {
        const size_t before = in.remaining();
        for (int batch = 0; batch < 10'000 && in.remaining() > 0; ++batch) {
            const auto [id, body] = chunk.takeRecord(in);
            if (TypeReader* reader = readerOf(id))
                reader->read(body, in);
        }
        context.advance(before - in.remaining());
    }

    for (TypeReader& reader : readers)
        reader.flush();
    const std::vector<StackId> stacks = traces.internUsed(context.options.stop);
    ChunkEvents events;
    events.types.reserve(readers.size());
    for (TypeReader& reader : readers)
        events.types.push_back(reader.finish(stacks));
    for (const auto& [id, type] : chunk.typesById) {
        if (type->isEvent)
            events.typeNames[id] = type->name;
    }
    return events;
}

} // namespace emberglass::jfr
