#include "export/pprofwriter.h"

#include "base/error.h"
#include "base/units.h"
#include "export/extract.h"
#include "export/gzipstream.h"
#include "export/protowriter.h"
#include "proto/pprof.h"

namespace emberglass {
namespace {

namespace fields = proto::pprof;

/// A file has one period. Nothing if the side's blocks differ in theirs.
std::optional<Period> commonPeriodOf(const WeighedEvents& side)
{
    const std::span<const EventBlock> blocks = side.type->blocks;
    const bool differ = std::ranges::adjacent_find(blocks, std::not_equal_to(), &EventBlock::period) != blocks.end();
    return blocks.empty() || differ ? std::nullopt : std::optional(blocks[0].period);
}

class PprofWriter {
public:
    PprofWriter(const Result& result, const ExportOptions& options, QIODevice& output)
        : m_result(result)
        , m_period(commonPeriodOf(result.events()))
        // pprof's own tools multiply nothing by the period, so a time is written unless the file that was read had
        // none.
        , m_columns(
              valueColumns(result.events(),
                           {.withOthers = result.sides.size() == 1,
                            .keepsPeriods = m_period && result.sides.size() == 1 && result.events().type->holdsSums}))
        , m_stop(options.stop)
        , m_output(output)
        , m_extract(options.withPrivate, true, options.stop)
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
            m_labels.push_back(ProtoWriter()
                                   .number(fields::Label::key, string("pprof::base"))
                                   .number(fields::Label::text, string("true")));
        const CodeTables& code = m_extract.code.tables();
        const Stacks stacks = m_extract.stacks.snapshot();
        // String 0 would mean that the label has no text, so empty text is the last string as well.
        for (size_t index = 0; index < m_extract.attributes.size(); ++index) {
            if (m_extract.attributes[index].value == Value::ofText(0))
                m_labels[index].number(fields::Label::text, code.strings.size());
        }
        writeSamples(stacks);
        writeMappings(code);
        writeCode(code);
        m_output.write(m_message.take());
        m_output.finish();
    }

private:
    struct SampleKey {
        StackId stack;
        uint32_t attributes;
        uint32_t side;
        bool operator==(const SampleKey&) const = default;
    };
    /// No location or function may have the id 0, though a stack may hold entry 0, the unknown one.
    static constexpr uint32_t firstId = 1;

    StringId string(std::string_view text) { return m_extract.code.string(text); }

    void add(uint32_t field, const ProtoWriter& entry)
    {
        throwIfStopped(m_stop);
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
            return ProtoWriter()
                .number(fields::ValueType::type, string(name))
                .number(fields::ValueType::unit, string(unit));
        };
        const bool isConverted = m_result.sides.size() == 2 && !sameUnit(m_columns.all[0].unit, m_result.scale().unit);
        for (const ValueColumn& column : m_columns.all)
            add(fields::Profile::sampleTypes,
                valueType(column.name, isConverted ? m_result.scale().unit : column.unit));
        const ExportedTime time = exportedTimeOf(m_result.events());
        m_message.number(fields::Profile::time, m_result.profile().startDate ? time.start : 0)
            .number(fields::Profile::duration, time.duration);
        if (const TextTable& strings = m_result.profile().code.strings; m_period && m_period->length > 0) {
            m_message.message(fields::Profile::periodType, valueType(strings[m_period->type], strings[m_period->unit]))
                .number(fields::Profile::period, m_period->length);
        }
        m_message.number(fields::Profile::comments, string(ownProducerName));
        if (!m_columns.isTimesPeriod)
            m_message.number(fields::Profile::defaultType, string(m_columns.all[m_columns.main].name));
    }

    ProtoWriter labelOf(const KeyValue& attribute)
    {
        const auto [kind, cell] = attribute.value;
        ProtoWriter label;
        label.number(fields::Label::key, attribute.key);
        if (kind == ValueKind::Text)
            return label.number(fields::Label::text, cell);
        if (kind != ValueKind::Signed)
            return label.number(fields::Label::text, string(Attribute{.key = {}, .kind = kind}.toText(cell, {})));
        // Without a unit, 0 would look like no label at all.
        return label.number(fields::Label::number, cell)
            .number(fields::Label::unit, attribute.unit || cell ? attribute.unit : string("count"));
    }

    void writeSamples(const Stacks& stacks)
    {
        const auto idOf = [](LocationId location) { return location + firstId; };
        for (size_t index = 0; index < m_samples.size(); ++index) {
            const SampleKey& key = m_samples[index];
            ProtoWriter sample;
            sample
                .numbers(fields::Sample::locations,
                         stacks.runs[key.stack] | std::views::reverse | std::views::transform(idOf))
                .numbers(fields::Sample::values,
                         std::span(m_values).subspan(index * m_columns.all.size(), m_columns.all.size()));
            for (const uint32_t attribute : m_extract.attributeSets[key.attributes])
                sample.message(fields::Sample::labels, m_labels[attribute]);
            if (key.side == 1)
                sample.message(fields::Sample::labels, m_labels.back());
            add(fields::Profile::samples, sample);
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
            add(fields::Profile::mappings,
                ProtoWriter()
                    .number(fields::Mapping::id, id)
                    .number(fields::Mapping::start, mapping.memoryStart)
                    .number(fields::Mapping::limit, mapping.memoryLimit)
                    .number(fields::Mapping::offset, mapping.fileOffset)
                    .number(fields::Mapping::file, mapping.fileName)
                    .number(fields::Mapping::buildId, mapping.buildId)
                    .number(fields::Mapping::hasFunctions, isNamed[id]));
        }
    }

    void writeCode(const CodeTables& code)
    {
        for (LocationId id = 0; id < code.locations.size(); ++id) {
            add(fields::Profile::locations,
                ProtoWriter()
                    .number(fields::Location::id, id + firstId)
                    .number(fields::Location::mapping, code.locations[id].mapping)
                    .number(fields::Location::address, code.locations[id].address)
                    .lines(fields::Location::lines, fields::Line(), code.framesAt(id), firstId));
        }
        for (FunctionId id = 0; id < code.functions.size(); ++id) {
            const Function& function = code.functions[id];
            add(fields::Profile::functions,
                ProtoWriter()
                    .number(fields::Function::id, id + firstId)
                    .number(fields::Function::name, function.name)
                    .number(fields::Function::systemName, function.systemName)
                    .number(fields::Function::file, function.file)
                    .number(fields::Function::startLine, function.startLine));
        }
        for (StringId id = 0; id < code.strings.size(); ++id)
            m_message.bytes(fields::Profile::strings, code.strings[id]);
        m_message.bytes(fields::Profile::strings, {});
    }

    const Result& m_result;
    std::optional<Period> m_period;
    ValueColumns m_columns;
    std::stop_token m_stop;
    GzipStream m_output;
    Extract m_extract;
    std::vector<SampleKey> m_samples;
    std::vector<int64_t> m_values; ///< By sample and column.
    std::vector<ProtoWriter> m_labels; ///< By attribute, and then the baseline's.
    ProtoWriter m_message;
};

} // namespace

void writePprof(const Result& result, const ExportOptions& options, QIODevice& output)
{
    PprofWriter(result, options, output).write();
}

} // namespace emberglass
