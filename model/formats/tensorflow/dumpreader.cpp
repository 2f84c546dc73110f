#include "formats/tensorflow/dumpreader.h"

#include "formats/common/wire.h"
#include "formats/tensorflow/records.h"

namespace emberglass::tensorflow {

DumpReader::DumpReader(ReadContext& context)
    : m_context(context)
    , m_builder(context.builder)
    , m_recording{.origin = {.format = QStringLiteral("TensorFlow Debugger V2"), .clock = Clock::Date}}
{
}

void DumpReader::readFile(const Input& input, const QString& name, FileSet& set)
{
    m_tracedOutputs.clear();
    m_unknownFrameCount = m_unknownOpCount = 0;
    RecordStream records(input, m_context);
    uint64_t soundBytes = 0;
    size_t executionCount = 0;
    bool isWhole = false;
    try {
        while (const std::optional<std::string_view> record = records.next()) {
            const EventField kind = readRecord(*record, set);
            executionCount += kind == EventField::Execution || kind == EventField::Trace;
            soundBytes = records.offset();
        }
        isWhole = soundBytes == input.size() && !input.isCutShort();
    } catch (const wire::Malformed&) {
        isWhole = false;
    }

    Notices& notices = m_recording.notices;
    if (!isWhole) {
        notices.add(Tr::tr("A file of the dump is truncated or damaged, as when its writer was killed or is still "
                           "running. The records before that point were kept."),
                    name.isEmpty() ? atByte(soundBytes) : Tr::tr("%1 of %2").arg(atByte(soundBytes), name));
    }
    constexpr size_t defaultRingSize = 1000;
    if (executionCount == defaultRingSize) {
        notices.add(Tr::tr("A file has exactly 1000 executions, so older ones were probably dropped. Record with "
                           "`circular_buffer_size=-1` to keep them all."),
                    name);
    }
    notices.add(Tr::tr("A stack has a frame that the dump lacks, shown as [unknown]."), name, m_unknownFrameCount);
    notices.add(Tr::tr("A graph execution has no stack, since the dump lacks the creation of its op."), name,
                m_unknownOpCount);
}

EventField DumpReader::readRecord(std::string_view record, FileSet& set)
{
    double time = 0;
    wire::Field content;
    for (const wire::Field& field : wire::Fields(record)) {
        if (field.number == uint32_t(EventField::WallTime))
            time = std::bit_cast<double>(field.value);
        else if (field.hasBytes())
            content = field;
    }
    const auto kind = EventField(content.number);
    switch (kind) {
    case EventField::Trace: readTrace(content.bytes, time, set); break;
    case EventField::Execution: readExecution(content.bytes, time, set); break;
    case EventField::OpCreation: readOpCreation(content.bytes, time, set); break;
    case EventField::Metadata: readMetadata(content.bytes, set); break;
    case EventField::SourceFile: readSourceFile(content.bytes, set); break;
    case EventField::StackFrame: {
        const wire::Record<2> frame(content.bytes);
        const LocationId location = m_builder.location(readPythonFrame(frame[2].bytes, set.files, m_builder));
        set.frames[std::string(frame[1].bytes)] = location;
        break;
    }
    case EventField::Graph: {
        const wire::Record<2> graph(content.bytes);
        m_runs[set.run].graphNames[textId(graph[1].bytes)] = textId(graph[2].bytes);
        break;
    }
    case EventField::Device: {
        const wire::Record<2> device(content.bytes);
        set.devices[device[2].value] = textId(device[1].bytes);
        break;
    }
    default: break;
    }
    return kind;
}

void DumpReader::readMetadata(std::string_view bytes, FileSet& set)
{
    enum : uint32_t { TensorFlowVersion = 1, RunId = 3 };
    const wire::Record<RunId> fields(bytes);
    set.run = textId(fields[RunId].bytes);
    if (m_recording.origin.producer.isEmpty())
        m_recording.origin.producer = ("TensorFlow " + toQString(fields[TensorFlowVersion].bytes)).trimmed();
}

void DumpReader::readSourceFile(std::string_view bytes, FileSet& set)
{
    enum : uint32_t { Path = 1, Host, Lines };
    PythonFile file;
    std::string text;
    text.reserve(bytes.size());
    for (const wire::Field& field : wire::Fields(bytes)) {
        if (field.number == Path)
            file.path = m_builder.string(field.bytes);
        else if (field.number == Host)
            file.host = m_builder.string(field.bytes);
        else if (field.number == Lines)
            text.append(field.bytes).push_back('\n');
    }
    set.files.push_back(file);
    if (!text.empty())
        m_recording.sources.push_back({file.host, file.path, std::make_shared<const std::string>(std::move(text))});
}

void DumpReader::readOpCreation(std::string_view bytes, double time, FileSet& set)
{
    enum : uint32_t { OpType = 1, OpName = 2, GraphId = 4, CodeLocation = 8 };
    const wire::Record<CodeLocation> fields(bytes);
    const Creation creation = {
        .time = time,
        .stack = stackOf(fields[CodeLocation].bytes, set),
        .labels = {.opType = textId(fields[OpType].bytes),
                   .opName = m_builder.string(fields[OpName].bytes),
                   .host = set.host,
                   .run = set.run},
        .graphId = textId(fields[GraphId].bytes),
    };
    m_creations.push_back(creation);
    m_runs[set.run].ops[{creation.graphId, creation.labels.opName}] = {creation.stack, creation.labels.opType};
}

void DumpReader::readExecution(std::string_view bytes, double time, FileSet& set)
{
    enum : uint32_t { OpType = 1, GraphId = 3, Mode = 6, Tensors = 7, CodeLocation = 8, DeviceIds = 9 };
    const wire::Record<CodeLocation> fields(bytes);
    Health health;
    std::vector<uint64_t> devices;
    for (const wire::Field& field : wire::Fields(bytes)) {
        if (field.number == Tensors)
            health.add(m_inspector.inspect(field.bytes, fields[Mode].value));
        else if (field.number == DeviceIds)
            wire::appendVarints(field, devices);
    }
    const StackId stack = stackOf(fields[CodeLocation].bytes, set);
    const OpLabels labels = {.opType = textId(fields[OpType].bytes),
                             .graph = valueOr(m_runs[set.run].graphNames, textId(fields[GraphId].bytes)),
                             .device = devices.empty() ? 0 : valueOr(set.devices, devices.front()),
                             .host = set.host,
                             .run = set.run};
    m_executions.add(time, stack, m_executions.codeOf(labels), health);
    noteHealth(health, time, m_executions, set);
}

void DumpReader::readTrace(std::string_view bytes, double time, const FileSet& set)
{
    enum : uint32_t { GraphId = 1, OpName, OutputSlot, Mode, Tensor, DeviceName };
    const wire::Record<DeviceName> fields(bytes);
    const Health health = m_inspector.inspect(fields[Tensor].bytes, fields[Mode].value);

    // Most of a dump is traces, so one look-up finds all that repeats from one run of a graph to the next.
    const std::array<uint64_t, 3> numbers
        = {fields[OutputSlot].value, fields[GraphId].bytes.size(), fields[OpName].bytes.size()};
    m_outputKey.assign(reinterpret_cast<const char*>(numbers.data()), sizeof numbers);
    m_outputKey.append(fields[GraphId].bytes).append(fields[OpName].bytes).append(fields[DeviceName].bytes);
    const TracedOutput& output = cached(m_tracedOutputs, m_outputKey, [&] {
        const Run& run = m_runs[set.run];
        const std::array key = {textId(fields[GraphId].bytes), m_builder.string(fields[OpName].bytes)};
        const Op op = valueOr(run.ops, key);
        const OpLabels labels = {.opType = op.type,
                                 .opName = key[1],
                                 .graph = valueOr(run.graphNames, key[0]),
                                 .device = textId(fields[DeviceName].bytes),
                                 .host = set.host,
                                 .run = set.run,
                                 .outputSlot = int32_t(fields[OutputSlot].value)};
        return TracedOutput{op.stack, m_traces.codeOf(labels), run.ops.contains(key)};
    });
    m_unknownOpCount += !output.isKnown;
    m_traces.add(time, output.stack, output.labels, health);
    noteHealth(health, time, m_traces, set);
}

StackId DumpReader::stackOf(std::string_view codeLocation, FileSet& set)
{
    return cached(set.stacks, codeLocation, [&] {
        std::vector<LocationId> frames;
        for (const wire::Field& id : wire::Fields(codeLocation)) {
            if (id.number == 2)
                m_unknownFrameCount += frames.emplace_back(valueOr(set.frames, id.bytes)) == 0;
        }
        return m_builder.stack(frames);
    });
}

StringId DumpReader::textId(std::string_view text)
{
    return cached(m_textIds, text, [&] { return m_builder.string(text); });
}

/// Looks at the event that was added last. On a tie a trace wins, since a call's result follows from its ops.
void DumpReader::noteHealth(const Health& health, double time, OpEvents& events, const FileSet& set)
{
    if (health.hasNanOrInf != 1)
        return;
    for (size_t ailment = 0; ailment < ailments.size(); ++ailment) {
        std::optional<Unhealthy>& first = m_runs[set.run].firsts[ailment];
        const bool isEarlier = !first || time < first->time
            || (time == first->time && &events == &m_traces && first->events != &m_traces);
        if (health.*ailments[ailment].count > 0 && isEarlier)
            first = {time, &events, events.size() - 1};
    }
}

void DumpReader::markFirstAilments()
{
    const std::array<std::pair<QString, QString>, ailments.size()> texts = {{
        {Tr::tr("This run made a NaN or an infinity; its debug mode does not tell which."), Tr::tr("Show the first")},
        {Tr::tr("This run made a NaN."), Tr::tr("Show the first NaN")},
        {Tr::tr("This run made an infinity."), Tr::tr("Show the first infinity")},
    }};
    std::vector<Landmark>& landmarks = m_recording.landmarks;
    for (size_t ailment = ailments.size(); ailment-- > 0;) {
        std::optional<Unhealthy> earliest;
        for (const auto& [id, run] : m_runs) {
            if (const std::optional<Unhealthy>& first = run.firsts[ailment]) {
                first->events->markAsFirst(first->row, ailment);
                earliest = earliest && earliest->time <= first->time ? earliest : first;
            }
        }
        // The first of either kind is no news beside the first of each.
        const bool isTold = ailment == 0 && !landmarks.empty();
        if (earliest) {
            landmarks.insert(
                landmarks.begin(),
                {.finding = isTold ? QString() : texts[ailment].first,
                 .action = texts[ailment].second,
                 .type = earliest->events->emptyType().name,
                 .key = ailments[ailment].key,
                 .libraryFiles
                 = R"([/\\](site-packages|dist-packages|tensorflow[/\\]python|keras[/\\]src)[/\\]|__autograph_generated_file)"});
        }
    }
}

Recording DumpReader::finish()
{
    if (m_creations.empty() && m_executions.size() == 0 && m_traces.size() == 0) {
        throw Error(Tr::tr("It is a TensorFlow debug dump, or part of one, that holds no ops. Open the folder that has "
                           "all six `tfdbg_events` files, after the program has flushed them or ended."));
    }
    OpEvents creations(OpEvents::Kind::Creation);
    for (Creation& creation : m_creations) {
        creation.labels.graph = valueOr(m_runs[creation.labels.run].graphNames, creation.graphId);
        creations.add(creation.time, creation.stack, creations.codeOf(creation.labels));
    }
    markFirstAilments();
    for (OpEvents* events : {&m_traces, &m_executions, &creations})
        m_recording.types.push_back(events->finish());
    return std::move(m_recording);
}

} // namespace emberglass::tensorflow
