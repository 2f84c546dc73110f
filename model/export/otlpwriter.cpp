#include "export/otlpwriter.h"

#include "base/decimal.h"
#include "base/error.h"
#include "export/otlpdictionary.h"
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

/// Sets `id` to the bytes of `hex`, if they have its size and would read back as this very text.
bool readId(std::string_view hex, std::string& id)
{
    const QByteArray bytes = QByteArray::fromHex(QByteArray(hex.data(), qsizetype(hex.size())));
    if (bytes.size() != std::ssize(id) || bytes.toHex().toStdString() != hex || bytes.count('\0') == bytes.size())
        return false;
    id = bytes.toStdString();
    return true;
}

/// Sorts events into the format's nesting, and then writes that:
///
///     resource   the events with the same service, host, pod…
///       batch    of those, the ones with the same period and start; it becomes a profile for each measure
///         sample of those, the ones with the same stack and attributes, as lists of values and times
class OtlpWriter {
public:
    OtlpWriter(const Result& result, const ExportOptions& options)
        : m_result(result)
        , m_type(*result.events().type)
        , m_columns(valueColumns(result.events(), {.withOthers = m_type.holdsSums, .keepsPeriods = true}))
        , m_time(exportedTimeOf(result.events()))
        , m_extract(options.withPrivate, false, options.stop)
        , m_dictionary(m_extract)
    {
        // A type with times has one value for each event, and its other measures are attributes.
        if (!m_type.holdsSums && m_type.name != "sample" && m_type.name != cpuType && !m_columns.isTimesPeriod)
            m_columns.all[0].name = m_type.name;
    }

    std::string write()
    {
        m_extract.copyEvents(m_result, 0, m_columns.all, [&](const Extract::Event& event) { addEvent(event); });
        if (m_resources.empty()) // An empty view still has its type.
            m_resources.push_back({.batches = {{.start = m_time.start}}});
        ProtoWriter data;
        for (const Resource& resource : m_resources)
            data.message(otlpFields.profilesData.resources, encoded(resource));
        return data.message(otlpFields.profilesData.dictionary, m_dictionary.finish()).take();
    }

private:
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
    struct Batch {
        Period period = {};
        int64_t start = 0;
        std::vector<Sample> samples = {};
    };
    struct Resource {
        std::vector<uint32_t> attributes = {}; ///< Positions among the extract's.
        std::vector<Batch> batches = {};
    };

    struct BatchKey {
        size_t resource;
        Period period;
        int64_t start;
        bool operator==(const BatchKey&) const = default;
    };
    struct SampleKey {
        uint32_t batch;
        StackId stack;
        uint32_t context;
        uint32_t hasTimes; ///< A sample has a time for every value, or for none.
        bool operator==(const SampleKey&) const = default;
    };

    std::string_view text(StringId id) { return m_extract.code.text(id); }

    /// False if the attribute is no id of a trace or a span.
    bool addToLink(const KeyValue& attribute, OtlpDictionary::Link& link)
    {
        const std::string_view key = text(attribute.key);
        return attribute.value.kind == ValueKind::Text && (key == "trace_id" || key == "span_id")
            && readId(text(StringId(attribute.value.cell)), key == "trace_id" ? link.trace : link.span);
    }

    Context contextOf(std::span<const uint32_t> attributeSet)
    {
        Context context;
        std::vector<uint32_t> ofResource;
        OtlpDictionary::Link link;
        for (const uint32_t position : attributeSet) {
            const KeyValue& attribute = m_extract.attributes[position];
            if (describesResource(text(attribute.key)) && !attribute.unit) {
                ofResource.push_back(position);
            } else if (!addToLink(attribute, link)) {
                context.attributes.push_back(
                    m_dictionary.attributeIndex(attribute.key, m_dictionary.anyValue(attribute.value), attribute.unit));
            }
        }
        context.link = m_dictionary.linkIndex(link);
        context.resource = cached(m_resourcePositions, ofResource, [&] {
            m_resources.push_back({ofResource});
            return m_resources.size() - 1;
        });
        return context;
    }

    Sample& sampleFor(const Extract::Event& event, int64_t start, bool hasTimes)
    {
        if (event.attributes == m_contexts.size())
            m_contexts.push_back(contextOf(m_extract.attributeSets[event.attributes]));
        const size_t resource = m_contexts[event.attributes].resource;
        std::vector<Batch>& batches = m_resources[resource].batches;
        const uint32_t batch = cached(m_batchPositions, BatchKey{resource, event.block->period, start}, [&] {
            batches.push_back({event.block->period, start});
            return uint32_t(batches.size() - 1);
        });
        std::vector<Sample>& samples = batches[batch].samples;
        const size_t sample = cached(m_samplePositions, SampleKey{batch, event.stack, event.attributes, hasTimes}, [&] {
            samples.push_back({event.stack, event.attributes});
            return samples.size() - 1;
        });
        return samples[sample];
    }

    void addEvent(const Extract::Event& event)
    {
        const int64_t time = saturated(Int128(m_time.origin) + event.time);
        const bool isDated = event.time != noTime && time > 0;
        // The time of a sum is that of its profile. Snapshots of several processes become one profile, or a reader
        // would take the later for the earlier's successor.
        const bool hasOwnTime = isDated && !m_type.holdsSums;
        const bool keepsStart = isDated && m_type.holdsSums && !m_result.events().measure.meaning.isOfSnapshots();
        Sample& sample = sampleFor(event, keepsStart ? time : m_time.start, hasOwnTime);
        sample.values.append_range(event.values);
        if (hasOwnTime)
            sample.times.push_back(time);
    }

    ProtoWriter valueType(std::string_view name, std::string_view unit)
    {
        return ProtoWriter()
            .number(otlpFields.valueType.type, m_extract.code.string(name))
            .number(otlpFields.valueType.unit, m_extract.code.string(unit));
    }

    static ProtoWriter keyValue(std::string_view key, const ProtoWriter& value)
    {
        return ProtoWriter().bytes(otlpFields.pair.keyText, key).message(otlpFields.pair.value, value);
    }

    [[nodiscard]] ProtoWriter encoded(const Sample& sample, size_t column) const
    {
        const auto& fields = otlpFields.sample;
        const Context& context = m_contexts[sample.context];
        return ProtoWriter()
            .number(fields.stack, sample.stack)
            .numbers(fields.attributes, context.attributes)
            .number(fields.link, context.link)
            .numbers(fields.values, sample.values | std::views::drop(column) | std::views::stride(m_columns.all.size()))
            .fixedNumbers(fields.times, sample.times);
    }

    ProtoWriter encoded(const Batch& batch, size_t column, int64_t end)
    {
        const auto& fields = otlpFields.profile;
        ProtoWriter profile;
        profile.message(fields.sampleTypes, valueType(m_columns.all[column].name, m_columns.all[column].unit));
        for (const Sample& sample : batch.samples)
            profile.message(fields.samples, encoded(sample, column));
        if (batch.start)
            profile.fixed(fields.time, batch.start).number(fields.duration, std::max<int64_t>(0, end - batch.start));
        if (const TextTable& strings = m_result.profile().code.strings; batch.period.length > 0) {
            profile.message(fields.periodType, valueType(strings[batch.period.type], strings[batch.period.unit]))
                .number(fields.period, batch.period.length);
        }
        return profile;
    }

    /// It names the measure that was chosen, wherever a reader might choose another.
    [[nodiscard]] ProtoWriter encodedScope() const
    {
        ProtoWriter scope;
        scope.bytes(otlpFields.scope.name, ownProducerName);
        const Measure& first = m_columns.all[0].measure;
        const bool isCount = first.meaning.kind == MeasureKind::SampleCount || !first.column;
        if (!m_columns.isTimesPeriod && (m_columns.all.size() > 1 || isCount)) {
            const ProtoWriter chosen = OtlpDictionary::anyValue(m_columns.all[m_columns.main].name);
            scope.message(otlpFields.scope.attributes, keyValue("pprof.scope.default_sample_type", chosen));
        }
        return scope;
    }

    ProtoWriter encoded(const Resource& resource)
    {
        ProtoWriter description;
        for (const uint32_t position : resource.attributes) {
            const KeyValue& attribute = m_extract.attributes[position];
            description.message(otlpFields.resource.attributes,
                                keyValue(text(attribute.key), m_dictionary.anyValue(attribute.value)));
        }
        ProtoWriter profiles;
        profiles.message(otlpFields.scopeProfiles.scope, encodedScope());
        // A profile of sums lasts until the next one starts.
        std::set<int64_t> ends = {saturated(Int128(m_time.start) + m_time.duration)};
        for (const Batch& batch : resource.batches)
            ends.insert(batch.start);
        for (const Batch& batch : resource.batches) {
            const auto end = ends.upper_bound(batch.start);
            for (size_t column = 0; column < m_columns.all.size(); ++column)
                profiles.message(otlpFields.scopeProfiles.profiles,
                                 encoded(batch, column, end == ends.end() ? batch.start : *end));
        }
        return ProtoWriter()
            .message(otlpFields.resourceProfiles.resource, description)
            .message(otlpFields.resourceProfiles.scopes, profiles);
    }

    const Result& m_result;
    const EventType& m_type;
    ValueColumns m_columns;
    ExportedTime m_time;
    Extract m_extract;
    OtlpDictionary m_dictionary;
    std::vector<Context> m_contexts; ///< By attribute set.
    std::vector<Resource> m_resources;
    HashMap<std::vector<uint32_t>, size_t> m_resourcePositions;
    HashMap<BatchKey, uint32_t> m_batchPositions;
    HashMap<SampleKey, size_t> m_samplePositions;
};

} // namespace

void writeOtlp(const Result& result, const ExportOptions& options, QIODevice& output)
{
    if (result.sides.size() > 1)
        throw UsageError(Tr::tr("OTLP cannot hold a comparison. Export it as pprof or as folded stacks."));
    const std::string message = OtlpWriter(result, options).write();
    output.write(message.data(), qint64(message.size()));
}

} // namespace emberglass
