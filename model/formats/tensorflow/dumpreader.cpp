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
            const uint32_t kind = readRecord(*record, set);
            executionCount += kind == schema::Event::execution || kind == schema::Event::trace;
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

uint32_t DumpReader::readRecord(std::string_view record, FileSet& set)
{
    double time = 0;
    wire::Field content;
    for (const wire::Field& field : wire::Fields(record)) {
        if (field.number == schema::Event::wallTime)
            time = std::bit_cast<double>(field.value);
        else if (field.hasBytes())
            content = field;
    }
    switch (content.number) {
    case schema::Event::trace: readTrace(content.bytes, time, set); break;
    case schema::Event::execution: readExecution(content.bytes, time, set); break;
    case schema::Event::opCreation: readOpCreation(content.bytes, time, set); break;
    case schema::Event::metadata: readMetadata(content.bytes, set); break;
    case schema::Event::sourceFile: readSourceFile(content.bytes, set); break;
    case schema::Event::stackFrame: {
        const wire::Record<schema::NamedFrame::greatest> frame(content.bytes);
        const LocationId location
            = m_builder.location(readPythonFrame(frame[schema::NamedFrame::frame].bytes, set.files, m_builder));
        set.frames[std::string(frame[schema::NamedFrame::id].bytes)] = location;
        break;
    }
    case schema::Event::graph: {
        const wire::Record<schema::Graph::greatest> graph(content.bytes);
        m_runs[set.run].graphNames[textId(graph[schema::Graph::id].bytes)] = textId(graph[schema::Graph::name].bytes);
        break;
    }
    case schema::Event::device: {
        const wire::Record<schema::Device::greatest> device(content.bytes);
        set.devices[device[schema::Device::id].value] = textId(device[schema::Device::name].bytes);
        break;
    }
    default: break;
    }
    return content.number;
}

void DumpReader::readMetadata(std::string_view bytes, FileSet& set)
{
    using Numbers = schema::Metadata;
    const wire::Record<Numbers::greatest> fields(bytes);
    set.run = textId(fields[Numbers::run].bytes);
    if (m_recording.origin.producer.isEmpty())
        m_recording.origin.producer = ("TensorFlow " + toQString(fields[Numbers::version].bytes)).trimmed();
}

void DumpReader::readSourceFile(std::string_view bytes, FileSet& set)
{
    using Numbers = schema::SourceFile;
    PythonFile file;
    std::string text;
    text.reserve(bytes.size());
    for (const wire::Field& field : wire::Fields(bytes)) {
        if (field.number == Numbers::path)
            file.path = m_builder.string(field.bytes);
        else if (field.number == Numbers::host)
            file.host = m_builder.string(field.bytes);
        else if (field.number == Numbers::lines)
            text.append(field.bytes).push_back('\n');
    }
    set.files.push_back(file);
    if (!text.empty())
        m_recording.sources.push_back({file.host, file.path, std::make_shared<const std::string>(std::move(text))});
}

void DumpReader::readOpCreation(std::string_view bytes, double time, FileSet& set)
{
    using Numbers = schema::OpCreation;
    const wire::Record<Numbers::greatest> fields(bytes);
    const Creation creation = {
        .time = time,
        .stack = stackOf(fields[Numbers::codeLocation].bytes, set),
        .labels = {.opType = textId(fields[Numbers::opType].bytes),
                   .opName = m_builder.string(fields[Numbers::opName].bytes),
                   .host = set.host,
                   .run = set.run},
        .graphId = textId(fields[Numbers::graph].bytes),
    };
    m_creations.push_back(creation);
    m_runs[set.run].ops[{creation.graphId, creation.labels.opName}] = {creation.stack, creation.labels.opType};
}

void DumpReader::readExecution(std::string_view bytes, double time, FileSet& set)
{
    using Numbers = schema::Execution;
    const wire::Record<Numbers::greatest> fields(bytes);
    Health health;
    std::vector<uint64_t> devices;
    for (const wire::Field& field : wire::Fields(bytes)) {
        if (field.number == Numbers::tensors)
            health.add(m_inspector.inspect(field.bytes, fields[Numbers::mode].value));
        else if (field.number == Numbers::devices)
            wire::appendVarints(field, devices);
    }
    const StackId stack = stackOf(fields[Numbers::codeLocation].bytes, set);
    const OpLabels labels = {.opType = textId(fields[Numbers::opType].bytes),
                             .graph = valueOr(m_runs[set.run].graphNames, textId(fields[Numbers::graph].bytes)),
                             .device = devices.empty() ? StringId(0) : valueOr(set.devices, devices.front()),
                             .host = set.host,
                             .run = set.run};
    m_executions.add(time, stack, m_executions.codeOf(labels), health);
    noteHealth(health, time, m_executions, set);
}

void DumpReader::readTrace(std::string_view bytes, double time, const FileSet& set)
{
    using Numbers = schema::Trace;
    const wire::Record<Numbers::greatest> fields(bytes);
    const Health health = m_inspector.inspect(fields[Numbers::tensor].bytes, fields[Numbers::mode].value);

    // Most of a dump is traces, so one look-up finds all that repeats from one run of a graph to the next.
    const std::array<uint64_t, 3> numbers = {fields[Numbers::outputSlot].value, fields[Numbers::graph].bytes.size(),
                                             fields[Numbers::opName].bytes.size()};
    m_outputKey.assign(reinterpret_cast<const char*>(numbers.data()), sizeof numbers);
    m_outputKey.append(fields[Numbers::graph].bytes)
        .append(fields[Numbers::opName].bytes)
        .append(fields[Numbers::device].bytes);
    const TracedOutput& output = cached(m_tracedOutputs, m_outputKey, [&] {
        const Run& run = m_runs[set.run];
        const std::array key = {textId(fields[Numbers::graph].bytes), m_builder.string(fields[Numbers::opName].bytes)};
        const Op op = valueOr(run.ops, key);
        const OpLabels labels = {.opType = op.type,
                                 .opName = key[1],
                                 .graph = valueOr(run.graphNames, key[0]),
                                 .device = textId(fields[Numbers::device].bytes),
                                 .host = set.host,
                                 .run = set.run,
                                 .outputSlot = int32_t(fields[Numbers::outputSlot].value)};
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
            if (id.number == schema::CodeLocation::frames)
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
