#include "export/pprofwriter.h"

#include "base/units.h"
#include "export/extract.h"
#include "export/gzipstream.h"
#include "export/protowriter.h"
#include "formats/pprof/messages.h"

namespace emberglass {
namespace {

/// A file has one period. Nothing if the side's blocks differ in theirs.
std::optional<Period> commonPeriodOf(const WeighedEvents& side)
{
    const std::vector<EventBlock>& blocks = side.type->blocks;
    const bool differ = std::ranges::adjacent_find(blocks, std::not_equal_to(), &EventBlock::period) != blocks.end();
    return blocks.empty() || differ ? std::nullopt : std::optional(blocks[0].period);
}

class PprofWriter {
public:
    PprofWriter(const Result& result, bool withPrivate, QIODevice& output)
        : m_result(result)
        , m_period(commonPeriodOf(result.events()))
        // pprof's own tools multiply nothing by the period, so a time is written unless the file that was read had
        // none.
        , m_columns(
              valueColumns(result.events(),
                           {.withOthers = result.sides.size() == 1,
                            .keepsPeriods = m_period && result.sides.size() == 1 && result.events().type->holdsSums}))
        , m_output(output)
        , m_extract(withPrivate, true)
    {
    }

    void write()
    {
        sumEvents(0, m_columns.all);
        if (m_result.sides.size() == 2)
            sumEvents(1, valueColumns(*m_result.sides[1], {}).all);
        writeHeader();
        for (const KeyValue& attribute : m_extract.attributes)
            m_labels.push_back(labelOf(attribute));
        if (m_result.sides.size() == 2)
            m_labels.push_back(ProtoWriter().number(1, string("pprof::base")).number(2, string("true")));
        const auto [code, stacks] = m_extract.builder.takeTables();
        // String 0 would mean that the label has no text, so empty text is the last string as well.
        for (size_t index = 0; index < m_extract.attributes.size(); ++index) {
            if (m_extract.attributes[index].value == Value::ofText(0))
                m_labels[index].number(2, code.strings.size());
        }
        writeSamples(stacks);
        writeMappings(code);
        writeCode(code);
        m_output.write(m_message.take());
        m_output.finish();
    }

private:
    using enum pprof::ProfileField;

    struct SampleKey {
        StackId stack;
        uint32_t attributes;
        uint32_t side;
        bool operator==(const SampleKey&) const = default;
    };
    /// No location or function may have the id 0, though a stack may hold entry 0, the unknown one.
    static constexpr uint32_t firstId = 1;

    StringId string(std::string_view text) { return m_extract.builder.string(text); }

    void add(pprof::ProfileField field, const ProtoWriter& entry)
    {
        constexpr size_t batchSize = 1 << 18;
        if (m_message.message(field, entry).size() > batchSize)
            m_output.write(m_message.take());
    }

    void sumEvents(uint32_t side, const std::vector<ValueColumn>& columns)
    {
        HashMap<SampleKey, size_t> firstValues;
        const int64_t factor = m_result.sides.size() == 1
            ? 1
            : (side == 0 ? 1 : -1) * conversionFactor(columns[0].measure.unit, m_result.scale().unit);
        m_extract.copyEvents(m_result, side, columns, [&](const Extract::Event& event) {
            const SampleKey key = {event.stack, event.attributes, side};
            const size_t first = cached(firstValues, key, [&] {
                m_samples.push_back(key);
                m_values.resize(m_values.size() + columns.size());
                return m_values.size() - columns.size();
            });
            for (size_t column = 0; column < columns.size(); ++column)
                m_values[first + column] += event.values[column] * factor;
        });
    }

    void writeHeader()
    {
        const auto valueType = [&](std::string_view name, std::string_view unit) {
            return ProtoWriter().number(1, string(name)).number(2, string(unit));
        };
        const bool isConverted = m_result.sides.size() == 2 && !sameUnit(m_columns.all[0].unit, m_result.scale().unit);
        for (const ValueColumn& column : m_columns.all)
            add(SampleTypes, valueType(column.name, isConverted ? m_result.scale().unit : column.unit));
        const ExportedTime time = exportedTimeOf(m_result.events());
        m_message.number(Time, m_result.profile().startDate ? time.start : 0).number(Duration, time.duration);
        if (const TextTable& strings = m_result.profile().code.strings; m_period && m_period->length > 0) {
            m_message.message(PeriodType, valueType(strings[m_period->type], strings[m_period->unit]))
                .number(PeriodLength, m_period->length);
        }
        m_message.number(Comments, string(ownProducerName));
        if (!m_columns.isTimesPeriod)
            m_message.number(DefaultSampleType, string(m_columns.all[m_columns.main].name));
    }

    ProtoWriter labelOf(const KeyValue& attribute)
    {
        const auto [kind, cell] = attribute.value;
        ProtoWriter label;
        label.number(1, attribute.key);
        if (kind == ValueKind::Text)
            return label.number(2, cell);
        if (kind != ValueKind::Signed)
            return label.number(2, string(Attribute{.key = {}, .kind = kind}.toText(cell, {})));
        // Without a unit, 0 would look like no label at all.
        return label.number(3, cell).number(4, attribute.unit || cell ? attribute.unit : string("count"));
    }

    void writeSamples(const Stacks& stacks)
    {
        const auto idOf = [](LocationId location) { return location + firstId; };
        for (size_t index = 0; index < m_samples.size(); ++index) {
            const SampleKey& key = m_samples[index];
            ProtoWriter sample;
            sample.numbers(1, stacks.runs[key.stack] | std::views::reverse | std::views::transform(idOf))
                .numbers(2, std::span(m_values).subspan(index * m_columns.all.size(), m_columns.all.size()));
            for (const uint32_t attribute : m_extract.attributeSets[key.attributes])
                sample.message(3, m_labels[attribute]);
            if (key.side == 1)
                sample.message(3, m_labels.back());
            add(Samples, sample);
        }
    }

    void writeMappings(const CodeTables& code)
    {
        // pprof looks for the binary of any mapping that does not claim to have its functions.
        std::vector<bool> isNamed(code.mappings.size(), true);
        for (LocationId location = 0; location < code.locations.size(); ++location) {
            if (!code.hasName(code.framesAt(location)[0]))
                isNamed[code.locations[location].mapping] = false;
        }
        for (MappingId id = 1; id < code.mappings.size(); ++id) {
            const Mapping& mapping = code.mappings[id];
            add(Mappings,
                ProtoWriter()
                    .number(1, id)
                    .number(2, mapping.memoryStart)
                    .number(3, mapping.memoryLimit)
                    .number(4, mapping.fileOffset)
                    .number(5, mapping.fileName)
                    .number(6, mapping.buildId)
                    .number(7, isNamed[id]));
        }
    }

    void writeCode(const CodeTables& code)
    {
        for (LocationId id = 0; id < code.locations.size(); ++id) {
            add(Locations,
                ProtoWriter()
                    .number(1, id + firstId)
                    .number(2, code.locations[id].mapping)
                    .number(3, code.locations[id].address)
                    .lines(4, code.framesAt(id), firstId));
        }
        for (FunctionId id = 0; id < code.functions.size(); ++id) {
            const Function& function = code.functions[id];
            add(Functions,
                ProtoWriter()
                    .number(1, id + firstId)
                    .number(2, function.name)
                    .number(3, function.systemName)
                    .number(4, function.file)
                    .number(5, function.startLine));
        }
        for (StringId id = 0; id < code.strings.size(); ++id)
            m_message.bytes(Strings, code.strings[id]);
        m_message.bytes(Strings, {});
    }

    const Result& m_result;
    std::optional<Period> m_period;
    ValueColumns m_columns;
    GzipStream m_output;
    Extract m_extract;
    std::vector<SampleKey> m_samples;
    std::vector<int64_t> m_values; ///< By sample and column.
    std::vector<ProtoWriter> m_labels; ///< By attribute, and then the baseline's.
    ProtoWriter m_message;
};

} // namespace

void writePprof(const Result& result, bool withPrivate, QIODevice& output)
{
    PprofWriter(result, withPrivate, output).write();
}

} // namespace emberglass
