#include "formats/common/wire.h"
#include "formats/tensorflow/pythonframe.h"
#include "formats/tensorflow/tensorflow.h"

namespace emberglass {
namespace tensorflow {
namespace {

using schema::DebugInfo;

using MapEntry = wire::Record<schema::MapEntry::greatest>;

bool isPlainText(std::string_view bytes)
{
    return std::ranges::none_of(bytes, [](char byte) { return uint8_t(byte) < ' '; });
}

bool looksLikeMapEntry(const wire::Field& field)
{
    const std::optional<wire::Glimpse> entry = wire::glimpse(field.bytes, false);
    if (!entry || entry->fields.size() != 2 || entry->fields[0].number != schema::MapEntry::key
        || entry->fields[1].number != schema::MapEntry::value)
        return false;
    const wire::Field& key = entry->fields[0];
    const wire::Field& value = entry->fields[1];
    if (field.number == DebugInfo::framesById || field.number == DebugInfo::tracesById)
        return key.type == wire::Type::fixed64 && value.hasBytes();
    if (!key.hasBytes() || !isPlainText(key.bytes))
        return false;
    if (field.number == DebugInfo::traceIdsByName)
        return value.type == wire::Type::fixed64;
    const std::optional<wire::Glimpse> trace = wire::glimpse(value.bytes, false);
    return field.number == DebugInfo::tracesByName && value.hasBytes() && trace
        && trace->allHaveBytes(schema::StackTrace::greatest);
}

class GraphDebugInfoReader {
public:
    GraphDebugInfoReader(ReadContext& context, Recording& recording)
        : m_context(context)
        , m_builder(context.builder)
        , m_recording(recording)
    {
    }

    /// A field may refer to one that comes after it, so each kind has a pass of its own.
    void read(std::span<const wire::Field> fields)
    {
        const auto forEach = [&](uint32_t number, const auto& use) {
            for (const wire::Field& field : fields) {
                if (field.number == number) {
                    use(field.bytes);
                    m_context.advance(field.bytes.size());
                }
            }
        };
        forEach(DebugInfo::files, [&](std::string_view path) { m_files.push_back({m_builder.string(path)}); });
        forEach(DebugInfo::framesById, [&](std::string_view bytes) {
            const MapEntry entry(bytes);
            m_framesById[entry[schema::MapEntry::key].value] = readFrame(entry[schema::MapEntry::value].bytes);
        });
        forEach(DebugInfo::tracesById, [&](std::string_view bytes) {
            const MapEntry entry(bytes);
            m_tracesById[entry[schema::MapEntry::key].value] = addTrace(entry[schema::MapEntry::value].bytes);
        });
        forEach(DebugInfo::traceIdsByName, [&](std::string_view bytes) {
            const MapEntry entry(bytes);
            const size_t trace = valueOr(m_tracesById, entry[schema::MapEntry::value].value);
            m_missingCount += trace == 0;
            setNode(entry[schema::MapEntry::key].bytes, trace);
        });
        // Last, since the old form wins where a name is in both.
        forEach(DebugInfo::tracesByName, [&](std::string_view bytes) {
            const MapEntry entry(bytes);
            setNode(entry[schema::MapEntry::key].bytes, addTrace(entry[schema::MapEntry::value].bytes));
        });
        m_recording.origin.version = m_tracesById.empty() ? "old form" : "new form";
        m_recording.notices.add(Tr::tr("A stack or a frame is missing from the file."), {}, m_missingCount);
        if (!m_nodes.empty())
            m_recording.types.push_back(nodeType());
    }

private:
    struct Node {
        std::string_view name;
        size_t trace = 0;
    };

    LocationId readFrame(std::string_view fileLineCol)
    {
        return cached(m_locationsByBytes, fileLineCol, [&] {
            const LocationId location = m_builder.location(readPythonFrame(fileLineCol, m_files, m_builder));
            if (wire::Record<schema::Frame::greatest>(fileLineCol)[schema::Frame::function].bytes == "<module>")
                m_moduleLevels.insert(location);
            return location;
        });
    }

    /// The old form holds its frames, innermost first. The new one holds their ids, outermost first.
    size_t addTrace(std::string_view stackTrace)
    {
        std::vector<LocationId>& trace = m_traces.emplace_back();
        std::vector<uint64_t> ids;
        for (const wire::Field& field : wire::Fields(stackTrace)) {
            if (field.number == schema::StackTrace::frames)
                trace.push_back(readFrame(field.bytes));
            else if (field.number == schema::StackTrace::frameIds)
                wire::appendFixed<uint64_t>(field, ids);
        }
        std::ranges::reverse(trace);
        if (trace.empty()) {
            for (const uint64_t id : ids)
                m_missingCount += trace.emplace_back(valueOr(m_framesById, id)) == 0;
        }
        return m_traces.size() - 1;
    }

    void setNode(std::string_view name, size_t trace)
    {
        const auto [entry, isNew] = m_nodePositions.try_emplace(name, m_nodes.size());
        if (isNew)
            m_nodes.push_back({name});
        m_nodes[entry->second].trace = trace;
    }

    /// Some writers keep the innermost ten frames, and leave no mark of it.
    [[nodiscard]] std::vector<StackId> internTraces() const
    {
        constexpr size_t keptFrames = 10;
        const bool isLimited
            = std::ranges::none_of(m_traces, [](const auto& trace) { return trace.size() > keptFrames; });
        std::vector<StackId> stacks;
        stacks.reserve(m_traces.size());
        for (const std::vector<LocationId>& trace : m_traces)
            stacks.push_back(m_builder.stack(
                trace, isLimited && trace.size() == keptFrames && !m_moduleLevels.contains(trace.front())));
        return stacks;
    }

    [[nodiscard]] EventType nodeType() const
    {
        const std::vector<StackId> stackOfTrace = internTraces();
        const auto textCell = [&](std::string_view text) {
            return text.empty() ? std::nullopt : std::optional<Cell>(m_builder.string(text));
        };
        Buffer<StackId> stacks;
        Values names;
        Values graphs;
        for (const auto& [name, trace] : m_nodes) {
            const size_t at = name.find('@');
            stacks.push_back(stackOfTrace[trace]);
            names.append(textCell(name.substr(0, at)));
            graphs.append(at == std::string_view::npos ? std::nullopt : textCell(name.substr(at + 1)));
        }
        EventType type = {.name = "tf.graph_node",
                          .label = Tr::tr("Graph nodes").toStdString(),
                          .description = Tr::tr("A node of a saved graph, at the line that created it").toStdString(),
                          .interest = 1};
        type.setEvents(std::move(stacks));
        type.addColumn(describedAttribute("op_name", ValueKind::Text, Tr::tr("The node's name in its graph")),
                       Column::ofTexts(names));
        type.addColumn(describedAttribute("graph", ValueKind::Text,
                                          Tr::tr("The function that holds the node; absent in the top-level graph")),
                       Column::ofTexts(graphs));
        return type;
    }

    ReadContext& m_context;
    ProfileBuilder& m_builder;
    Recording& m_recording;
    std::vector<PythonFile> m_files;
    HashMap<std::string_view, LocationId> m_locationsByBytes;
    HashSet<LocationId> m_moduleLevels;
    HashMap<uint64_t, LocationId> m_framesById;
    std::vector<std::vector<LocationId>> m_traces = {{}}; ///< The first stands for any that is missing.
    HashMap<uint64_t, size_t> m_tracesById;
    std::vector<Node> m_nodes;
    HashMap<std::string_view, size_t> m_nodePositions;
    int64_t m_missingCount = 0;
};

} // namespace
} // namespace tensorflow

bool isGraphDebugInfo(const Head& head)
{
    using namespace tensorflow;
    const std::optional<wire::Glimpse> top = wire::glimpse(head.bytes, true);
    if (!top || !top->allHaveBytes(DebugInfo::greatest))
        return false;
    bool hasEntry = false;
    for (const wire::Field& field : top->fields) {
        if (field.number == DebugInfo::files && !isPlainText(field.bytes))
            return false;
        hasEntry = hasEntry || (field.number != DebugInfo::files && looksLikeMapEntry(field));
    }
    return hasEntry;
}

Recording readGraphDebugInfo(const Input& input, ReadContext& context)
{
    const QString damage = Tr::tr("It is TensorFlow graph debug info that is damaged or truncated.");
    Bytes scratch;
    const std::string_view bytes = input.readAll(scratch);
    std::optional<wire::Glimpse> top = wire::glimpse(bytes, true);
    if (!top)
        throw Error(damage);
    if (top->lastIsCut)
        top->fields.pop_back();

    Recording recording = {.origin = {.format = QStringLiteral("TensorFlow GraphDebugInfo")}};
    const std::string_view last = top->fields.empty() ? bytes.substr(0, 0) : top->fields.back().bytes;
    if (last.data() && last.data() + last.size() != bytes.data() + bytes.size())
        recording.notices.add(Tr::tr("The file is truncated; its last entry was left out."),
                              atByte(last.data() + last.size() - bytes.data()));
    try {
        tensorflow::GraphDebugInfoReader(context, recording).read(top->fields);
    } catch (const wire::Malformed&) {
        throw Error(damage);
    }
    if (recording.types.empty())
        throw Error(damage);
    return recording;
}

} // namespace emberglass
