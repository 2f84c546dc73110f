#include "export/otlpwriter.h"

#include "base/decimal.h"
#include "base/error.h"
#include "export/extract.h"
#include "export/protowriter.h"
#include "profile/standardtypes.h"

#include <QIODevice>

#include <set>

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
    OtlpWriter(const Result& result, bool withPrivate)
        : m_result(result)
        , m_type(*result.events().type)
        , m_columns(valueColumns(result.events(), {.withOthers = m_type.holdsSums, .keepsPeriods = true}))
        , m_time(exportedTimeOf(result.events()))
        , m_extract(withPrivate, false)
    {
        // A type with times has one value for each event, and its other measures are attributes.
        if (!m_type.holdsSums && m_type.name != "sample" && m_type.name != cpuType && !m_columns.isTimesPeriod)
            m_columns.all[0].name = m_type.name;
        indexIn(Attributes, m_attributeIndices, {});
        linkIndex({});
    }

    std::string write()
    {
        m_extract.copyEvents(m_result, 0, m_columns.all, [&](const Extract::Event& event) { addEvent(event); });
        if (m_resources.empty())
            m_resources.push_back({{}, {{{}, m_time.start}}});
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
    /// The samples of one period and, if they are sums, of one time.
    struct Batch {
        Period period;
        int64_t start = 0;
        std::vector<Sample> samples = {};
    };
    struct Resource {
        std::vector<uint32_t> attributes;
        std::vector<Batch> batches = {};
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
        const int64_t time = saturated(Int128(m_time.origin) + event.time);
        const bool isDated = event.time != noTime && time > 0;
        const bool hasTime = isDated && !m_type.holdsSums;
        // Snapshots of several processes become one, or a reader would take the later for the earlier's successor.
        const bool keepsStart = isDated && m_type.holdsSums && !m_result.events().measure.meaning.isOfSnapshots();
        const size_t resource = m_contexts[event.attributes].resource;
        std::vector<Batch>& batches = m_resources[resource].batches;
        const Period& period = event.block->period;
        const int64_t start = keepsStart ? time : m_time.start;
        const uint32_t batch
            = cached(m_batchPositions,
                     std::array<int64_t, 5>{int64_t(resource), period.length, period.type, period.unit, start}, [&] {
                         batches.push_back({period, start});
                         return uint32_t(batches.size() - 1);
                     });
        std::vector<Sample>& samples = batches[batch].samples;
        Sample& sample = samples[cached(m_samplePositions,
                                        std::array{event.stack, event.attributes, batch, uint32_t(hasTime)}, [&] {
                                            samples.push_back({event.stack, event.attributes});
                                            return samples.size() - 1;
                                        })];
        sample.values.insert(sample.values.end(), event.values.begin(), event.values.end());
        if (hasTime)
            sample.times.push_back(time);
    }

    ProtoWriter profileOf(const Batch& batch, size_t column, int64_t end)
    {
        ProtoWriter profile;
        const auto valueType = [&](std::string_view name, std::string_view unit) {
            return ProtoWriter().number(1, string(name)).number(2, string(unit));
        };
        profile.message(1, valueType(m_columns.all[column].name, m_columns.all[column].unit));
        std::vector<int64_t> values;
        for (const Sample& sample : batch.samples) {
            values.clear();
            for (size_t at = column; at < sample.values.size(); at += m_columns.all.size())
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
        if (batch.start)
            profile.fixed(3, batch.start).number(4, std::max<int64_t>(0, end - batch.start));
        if (const TextTable& strings = m_result.profile().code.strings; batch.period.length > 0)
            profile.message(5, valueType(strings[batch.period.type], strings[batch.period.unit]))
                .number(6, batch.period.length);
        return profile;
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
        scope.bytes(1, ownProducerName);
        if (!m_columns.isTimesPeriod
            && (m_columns.all.size() > 1 || m_columns.all[0].measure.meaning.kind == MeasureKind::SampleCount
                || !m_columns.all[0].measure.column))
            scope.message(3, keyValue("pprof.scope.default_sample_type", anyValue(m_columns.all[m_columns.main].name)));
        ProtoWriter profiles;
        profiles.message(1, scope);
        // A profile of sums lasts until the next one starts.
        std::set<int64_t> ends = {saturated(Int128(m_time.start) + m_time.duration)};
        for (const Batch& batch : resource.batches)
            ends.insert(batch.start);
        for (const Batch& batch : resource.batches) {
            const auto end = ends.upper_bound(batch.start);
            for (size_t column = 0; column < m_columns.all.size(); ++column)
                profiles.message(2, profileOf(batch, column, end == ends.end() ? batch.start : *end));
        }
        return ProtoWriter().message(1, description).message(2, profiles);
    }

    void writeMapping(const Mapping& mapping, const CodeTables& code, const std::array<StringId, 2>& buildIdKeys)
    {
        std::vector<uint32_t> indices;
        bool lacksBuildId = mapping.buildId != 0;
        for (const auto& [key, value] : mapping.attributes) {
            indices.push_back(attributeIndex(key, anyValue(code.strings[value])));
            lacksBuildId &= value != mapping.buildId;
        }
        if (lacksBuildId)
            indices.push_back(
                attributeIndex(buildIdKeys[code.strings[mapping.buildId].find('/') != std::string_view::npos],
                               anyValue(code.strings[mapping.buildId])));
        m_dictionary.message(Mappings,
                             ProtoWriter()
                                 .number(1, mapping.memoryStart)
                                 .number(2, mapping.memoryLimit)
                                 .number(3, mapping.fileOffset)
                                 .number(4, mapping.fileName)
                                 .numbers(5, indices));
    }

    void writeLocation(LocationId id, const CodeTables& code, StringId frameTypeKey)
    {
        ProtoWriter location;
        if (id != 0) // Stated even if it is 0, since an empty entry would be no location at all.
            location.presentNumber(2, code.locations[id].address);
        location.number(1, code.locations[id].mapping).lines(3, code.framesAt(id), 0);
        if (const uint16_t language = code.framesAt(id)[0].language)
            location.numbers(4, std::array{attributeIndex(frameTypeKey, anyValue(languageNames[language]))});
        m_dictionary.message(Locations, location);
    }

    /// Entry 0 of each of a profile's tables is empty, just as the format wants it.
    void writeCode()
    {
        // A GNU build id is hex, and one of Go has parts.
        const std::array buildIdKeys
            = {string("process.executable.build_id.gnu"), string("process.executable.build_id.go")};
        const StringId frameTypeKey = string("profile.frame.type");
        const auto [code, stacks] = m_extract.builder.takeTables();
        for (const Mapping& mapping : code.mappings)
            writeMapping(mapping, code, buildIdKeys);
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
        for (StackId id = 0; id < stacks.size(); ++id)
            m_dictionary.message(StackTable, ProtoWriter().numbers(1, stacks.runs[id] | std::views::reverse));
    }

    const Result& m_result;
    const EventType& m_type;
    ValueColumns m_columns;
    ExportedTime m_time;
    Extract m_extract;
    ProtoWriter m_dictionary;
    std::vector<Context> m_contexts; ///< By attribute set.
    std::vector<Resource> m_resources;
    HashMap<std::vector<uint32_t>, size_t> m_resourcePositions;
    HashMap<std::array<int64_t, 5>, uint32_t> m_batchPositions;
    HashMap<std::array<uint32_t, 4>, size_t> m_samplePositions;
    HashMap<std::string, uint32_t> m_attributeIndices;
    HashMap<std::string, uint32_t> m_linkIndices;
};

} // namespace

void writeOtlp(const Result& result, bool withPrivate, QIODevice& output)
{
    if (result.sides.size() > 1)
        throw UsageError(Tr::tr("OTLP cannot hold a comparison. Export it as pprof or as folded stacks."));
    const std::string message = OtlpWriter(result, withPrivate).write();
    output.write(message.data(), qint64(message.size()));
}

} // namespace emberglass
