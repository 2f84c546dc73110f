#include "export/otlpwriter.h"

#include "export/extract.h"
#include "export/protowriter.h"
#include "profile/decimal.h"
#include "profile/error.h"

#include <QIODevice>

namespace emberglass {
namespace {

/// Backends look for these on the resource, not on the sample.
bool describesResource(std::string_view key)
{
    constexpr auto prefixes
        = std::to_array<std::string_view>({"service.", "host.", "k8s.", "container.", "cloud.", "os.", "deployment.",
                                           "telemetry.", "process.pid", "process.executable.", "process.runtime."});
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return key.starts_with(prefix); });
}

/// The bytes of a trace's or span's id. Empty unless they read back as this very text.
std::string idBytes(std::string_view hex, qsizetype size)
{
    const QByteArray bytes = QByteArray::fromHex(QByteArray(hex.data(), qsizetype(hex.size())));
    const bool isId = bytes.size() == size && bytes.toHex().toStdString() == hex && bytes.count('\0') < size;
    return isId ? bytes.toStdString() : std::string();
}

class OtlpWriter {
public:
    explicit OtlpWriter(const Result& result)
        : m_result(result)
        , m_columns(valueColumns(result.side(), !result.side().type->hasTimes()))
        , m_period(periodOf(result.side()))
    {
        // A type with times has one value for each event, and its other measures are attributes.
        if (const EventType& type = *result.side().type; type.hasTimes() && type.name != "sample")
            m_columns[0].name = type.name;
        indexIn(Attributes, m_attributeIndices, {});
        linkIndex({});
    }

    std::string write()
    {
        m_extract.copyEvents(m_result, 0, m_columns, [&](const Extract::Event& event) { addEvent(event); });
        if (m_resources.empty())
            m_resources.emplace_back();
        ProtoWriter data;
        for (const Resource& resource : m_resources)
            data.message(1, resourceProfiles(resource));
        writeCode();
        return data.message(2, m_dictionary).take();
    }

private:
    enum Table : uint32_t { Mappings = 1, Locations, Functions, Links, Strings, Attributes, StackTable };
    static constexpr qsizetype traceIdSize = 16;
    static constexpr qsizetype spanIdSize = 8;

    struct Ids {
        std::string trace = std::string(traceIdSize, '\0');
        std::string span = std::string(spanIdSize, '\0');
    };
    /// An attribute set, split up among the places where the format keeps attributes.
    struct Context {
        size_t resource = 0;
        std::vector<uint32_t> attributes;
        uint32_t link = 0;
    };
    struct Sample {
        StackId stack;
        uint32_t context;
        std::vector<int64_t> values = {}; ///< By event and column.
        std::vector<int64_t> times = {};
    };
    struct Resource {
        std::vector<uint32_t> attributes;
        std::vector<Sample> samples = {};
    };

    StringId string(std::string_view text) { return m_extract.builder.string(text); }

    static ProtoWriter anyValue(std::string_view text) { return ProtoWriter().bytes(1, text); }
    ProtoWriter anyValue(const Value& value)
    {
        switch (value.kind) {
        case ValueKind::Text: return anyValue(m_extract.builder.text(StringId(value.cell)));
        case ValueKind::Bool: return ProtoWriter().presentNumber(2, value.cell);
        case ValueKind::Double: return ProtoWriter().fixed(4, value.cell);
        default: return ProtoWriter().presentNumber(3, value.cell);
        }
    }

    uint32_t attributeIndex(StringId key, const ProtoWriter& value, StringId unit = 0)
    {
        return indexIn(Attributes, m_attributeIndices, ProtoWriter().number(1, key).message(2, value).number(3, unit));
    }

    uint32_t linkIndex(const Ids& ids)
    {
        return indexIn(Links, m_linkIndices, ProtoWriter().bytes(1, ids.trace).bytes(2, ids.span));
    }

    uint32_t indexIn(Table table, HashMap<std::string, uint32_t>& indices, ProtoWriter entry)
    {
        const auto [known, isNew] = indices.try_emplace(entry.take(), uint32_t(indices.size()));
        if (isNew)
            m_dictionary.bytes(table, known->first);
        return known->second;
    }

    Context contextOf(std::span<const uint32_t> set)
    {
        Context context;
        std::vector<uint32_t> ofResource;
        Ids ids;
        for (const uint32_t position : set) {
            const KeyValue& attribute = m_extract.attributes[position];
            const std::string_view key = m_extract.builder.text(attribute.key);
            std::string* id = key == "trace_id" ? &ids.trace : key == "span_id" ? &ids.span : nullptr;
            const std::string bytes = id && attribute.value.kind == ValueKind::Text
                ? idBytes(m_extract.builder.text(StringId(attribute.value.cell)), std::ssize(*id))
                : std::string();
            if (!bytes.empty())
                *id = bytes;
            else if (describesResource(key) && !attribute.unit)
                ofResource.push_back(position);
            else
                context.attributes.push_back(attributeIndex(attribute.key, anyValue(attribute.value), attribute.unit));
        }
        context.link = linkIndex(ids);
        context.resource = cached(m_resourcePositions, ofResource, [&] {
            m_resources.push_back({ofResource});
            return m_resources.size() - 1;
        });
        return context;
    }

    void addEvent(const Extract::Event& event)
    {
        if (event.attributes == m_contexts.size())
            m_contexts.push_back(contextOf(m_extract.attributeSets[event.attributes]));
        std::vector<Sample>& samples = m_resources[m_contexts[event.attributes].resource].samples;
        const int64_t time = saturated(Int128(m_period.origin) + event.time);
        const bool hasTime = event.time != noTime && time > 0;
        Sample& sample
            = samples[cached(m_samplePositions, std::array{event.stack, event.attributes, uint32_t(hasTime)}, [&] {
                  samples.push_back({event.stack, event.attributes});
                  return samples.size() - 1;
              })];
        sample.values.insert(sample.values.end(), event.values.begin(), event.values.end());
        if (hasTime)
            sample.times.push_back(time);
    }

    ProtoWriter profileOf(const Resource& resource, size_t column)
    {
        ProtoWriter profile;
        profile.message(
            1, ProtoWriter().number(1, string(m_columns[column].name)).number(2, string(m_columns[column].unit)));
        std::vector<int64_t> values;
        for (const Sample& sample : resource.samples) {
            values.clear();
            for (size_t at = column; at < sample.values.size(); at += m_columns.size())
                values.push_back(sample.values[at]);
            const Context& context = m_contexts[sample.context];
            profile.message(2,
                            ProtoWriter()
                                .number(1, sample.stack)
                                .numbers(2, context.attributes)
                                .number(3, context.link)
                                .numbers(4, values)
                                .fixedNumbers(5, sample.times));
        }
        return m_period.start ? profile.fixed(3, m_period.start).number(4, m_period.duration) : profile;
    }

    ProtoWriter resourceProfiles(const Resource& resource)
    {
        const auto keyValue = [](std::string_view key, const ProtoWriter& value) {
            return ProtoWriter().bytes(1, key).message(2, value);
        };
        ProtoWriter description;
        for (const uint32_t position : resource.attributes) {
            const KeyValue& attribute = m_extract.attributes[position];
            description.message(1, keyValue(m_extract.builder.text(attribute.key), anyValue(attribute.value)));
        }
        ProtoWriter scope;
        scope.bytes(1, "emberglass");
        if (m_columns.size() > 1)
            scope.message(3, keyValue("pprof.scope.default_sample_type", anyValue(m_columns[0].name)));
        ProtoWriter profiles;
        profiles.message(1, scope);
        for (size_t column = 0; column < m_columns.size(); ++column)
            profiles.message(2, profileOf(resource, column));
        return ProtoWriter().message(1, description).message(2, profiles);
    }

    void writeMapping(const Mapping& mapping, const Code& code, StringId buildIdKey)
    {
        std::vector<uint32_t> indices;
        bool lacksBuildId = mapping.buildId != 0;
        for (const auto& [key, value] : mapping.attributes) {
            indices.push_back(attributeIndex(key, anyValue(code.strings[value])));
            lacksBuildId &= key != buildIdKey;
        }
        if (lacksBuildId)
            indices.push_back(attributeIndex(buildIdKey, anyValue(code.strings[mapping.buildId])));
        m_dictionary.message(Mappings,
                             ProtoWriter()
                                 .number(1, mapping.memoryStart)
                                 .number(2, mapping.memoryLimit)
                                 .number(3, mapping.fileOffset)
                                 .number(4, mapping.fileName)
                                 .numbers(5, indices));
    }

    void writeLocation(LocationId id, const Code& code, StringId frameTypeKey)
    {
        ProtoWriter location;
        if (id != 0) // Stated even if it is 0, since an empty entry would be no location at all.
            location.presentNumber(2, code.locations[id].address);
        location.number(1, code.locations[id].mapping).lines(3, code.framesAt(id), 0);
        if (const FrameKind kind = code.framesAt(id)[0].kind; kind != FrameKind::Unknown) {
            const char* name = kind == FrameKind::Kernel ? "kernel" : kind == FrameKind::Native ? "native" : "jvm";
            location.numbers(4, std::array{attributeIndex(frameTypeKey, anyValue(name))});
        }
        m_dictionary.message(Locations, location);
    }

    /// Entry 0 of each of a profile's tables is empty, just as the format wants it.
    void writeCode()
    {
        const StringId buildIdKey = string("process.executable.build_id.gnu");
        const StringId frameTypeKey = string("profile.frame.type");
        const ProfilePtr tables = m_extract.builder.finish();
        const Code& code = tables->code;
        for (const Mapping& mapping : code.mappings)
            writeMapping(mapping, code, buildIdKey);
        for (LocationId id = 0; id < code.locations.size(); ++id)
            writeLocation(id, code, frameTypeKey);
        for (const Function& function : code.functions) {
            m_dictionary.message(Functions,
                                 ProtoWriter()
                                     .number(1, function.name)
                                     .number(2, function.systemName)
                                     .number(3, function.file)
                                     .number(4, function.startLine));
        }
        for (StringId id = 0; id < code.strings.size(); ++id)
            m_dictionary.bytes(Strings, code.strings[id]);
        for (StackId id = 0; id < tables->stacks->size(); ++id)
            m_dictionary.message(StackTable, ProtoWriter().numbers(1, tables->stacks->runs[id] | std::views::reverse));
    }

    const Result& m_result;
    std::vector<ValueColumn> m_columns;
    Period m_period;
    Extract m_extract;
    ProtoWriter m_dictionary;
    std::vector<Context> m_contexts; ///< By attribute set.
    std::vector<Resource> m_resources;
    HashMap<std::vector<uint32_t>, size_t> m_resourcePositions;
    HashMap<std::array<uint32_t, 3>, size_t> m_samplePositions;
    HashMap<std::string, uint32_t> m_attributeIndices;
    HashMap<std::string, uint32_t> m_linkIndices;
};

} // namespace

void writeOtlp(const Result& result, QIODevice& output)
{
    if (result.sides.size() > 1)
        throw UsageError(Tr::tr("OTLP cannot hold a comparison. Export it as pprof or as folded stacks."));
    const std::string message = OtlpWriter(result).write();
    output.write(message.data(), qint64(message.size()));
}

} // namespace emberglass
