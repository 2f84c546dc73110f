#include "formats/pprof/pprof.h"

#include "base/parallel.h"
#include "formats/common/framepruner.h"
#include "formats/common/sampletypes.h"
#include "formats/common/wire.h"
#include "formats/pprof/meanings.h"
#include "formats/pprof/messages.h"
#include "profile/attributesets.h"

#include <ranges>

namespace emberglass {
namespace pprof {
namespace {

/// Finds entries by id. Ids are any numbers, but mostly 1, 2, 3…, which need no hashing.
template <typename Entry>
class IdTable {
public:
    void add(uint64_t id, Entry entry)
    {
        if (id == m_dense.size() + 1)
            m_dense.push_back(entry);
        else
            m_sparse.emplace(id, entry);
    }
    [[nodiscard]] size_t size() const { return m_dense.size() + m_sparse.size(); }
    [[nodiscard]] const Entry* find(uint64_t id) const
    {
        if (id - 1 < m_dense.size())
            return &m_dense[id - 1];
        const auto found = m_sparse.find(id);
        return found == m_sparse.end() ? nullptr : &found->second;
    }

private:
    std::vector<Entry> m_dense;
    HashMap<uint64_t, Entry> m_sparse;
};

class Reader {
public:
    Reader(std::string_view message, ReadContext& context)
        : m_context(context)
        , m_builder(context.builder)
    {
        for (const wire::Field& field : wire::Fields(message)) {
            if (field.number <= schema::Profile::strings)
                m_lists[field.number].push_back(field.bytes);
            else if (field.number == schema::Profile::comments)
                wire::appendVarints(field, m_comments);
            else if (field.number == schema::Profile::periodType)
                m_periodType = field.bytes;
            else if (field.number <= schema::Profile::greatest)
                m_numbers[field.number] = field.value;
        }
        if (m_lists[schema::Profile::strings].empty())
            throw wire::CutShort();
        for (const std::string_view text : m_lists[schema::Profile::strings])
            m_strings.push_back(m_builder.string(text));
    }

    /// `number` is the profile's position in its file.
    void readInto(Recording& recording, uint32_t number)
    {
        m_pruner = FramePruner(text(m_numbers[schema::Profile::dropFrames]),
                               text(m_numbers[schema::Profile::keepFrames]), recording.notices);
        readMappings();
        readFunctions();
        readLocations();
        readSampleTypes();

        constexpr size_t sliceSize = 1 << 14;
        const std::span<const std::string_view> samples = m_lists[schema::Profile::samples];
        std::vector<EventType> parts((std::max<size_t>(samples.size(), 1) - 1) / sliceSize + 1, readSamples({}));
        parallelSlices(samples.size(), sliceSize, m_context.options.stop, [&](size_t begin, size_t end, size_t) {
            parts[begin / sliceSize] = readSamples(samples.subspan(begin, end - begin));
            m_context.advance(samples[begin].size() * (end - begin));
        });
        const Header header = readHeader(number);
        applyMeanings(parts, header, m_builder);
        std::ranges::move(parts, std::back_inserter(recording.types));
        if (header.time >= earliestDate)
            recording.origin.clock = Clock::Date;
        if (header.time >= earliestDate || number == 0)
            recording.origin.cover(header.time, header.duration);
    }

private:
    struct KnownMapping {
        MappingId id;
        bool isKernel;
    };

    [[nodiscard]] Header readHeader(uint32_t number) const
    {
        const wire::Record<schema::ValueType::greatest> periodType(m_periodType);
        const bool isOurs = std::ranges::any_of(
            m_comments, [&](uint64_t index) { return index < m_strings.size() && text(index) == ownProducerName; });
        return {.time = int64_t(m_numbers[schema::Profile::time]),
                .duration = std::max<int64_t>(0, int64_t(m_numbers[schema::Profile::duration])),
                .period = samplingPeriod(int64_t(m_numbers[schema::Profile::period]),
                                         string(periodType[schema::ValueType::type].value),
                                         string(periodType[schema::ValueType::unit].value), m_builder),
                .process = m_process,
                .number = number,
                .hasChosenDefault = isOurs && m_numbers[schema::Profile::defaultType] != 0};
    }

    void readSampleTypes()
    {
        checkAttributeCount(m_lists[schema::Profile::sampleTypes].size());
        const std::string stated = text(m_numbers[schema::Profile::defaultType]);
        for (const std::string_view bytes : m_lists[schema::Profile::sampleTypes]) {
            const wire::Record<schema::ValueType::greatest> valueType(bytes);
            const std::string name = text(valueType[schema::ValueType::type].value);
            m_measures.push_back(
                measureAttribute(name.empty() ? "value" : name, text(valueType[schema::ValueType::unit].value)));
        }
        m_defaultPosition = std::ranges::find(m_measures, stated, &Attribute::key) - m_measures.begin();
        m_defaultPosition = std::min(m_defaultPosition, m_measures.size() - 1);
    }

    [[nodiscard]] StringId string(uint64_t index) const
    {
        if (index >= m_strings.size())
            throw Error(
                Tr::tr("A string index (%1) lies outside its table; the file is damaged or truncated.").arg(index));
        return m_strings[index];
    }
    [[nodiscard]] std::string text(uint64_t index) const { return std::string(m_builder.text(string(index))); }

    void readMappings()
    {
        using Numbers = schema::Mapping;
        for (const std::string_view bytes : m_lists[schema::Profile::mappings]) {
            const wire::Record<Numbers::greatest> field(bytes);
            const MappingId id = m_builder.mapping({field[Numbers::start].value, field[Numbers::limit].value,
                                                    field[Numbers::offset].value, string(field[Numbers::file].value),
                                                    string(field[Numbers::buildId].value)});
            m_mappings.add(field[Numbers::id].value, {id, text(field[Numbers::file].value).starts_with("[kernel")});
            // The kernel loads the vDSO at a random address, also for a program that has a fixed one.
            if (m_mappings.size() == 1 || text(field[Numbers::file].value) == "[vdso]")
                m_process = mixed(m_process, id + 1);
        }
    }

    void readFunctions()
    {
        using Numbers = schema::Function;
        for (const std::string_view bytes : m_lists[schema::Profile::functions]) {
            const wire::Record<Numbers::greatest> field(bytes);
            const FunctionId id = m_builder.function({.name = string(field[Numbers::name].value),
                                                      .systemName = string(field[Numbers::systemName].value),
                                                      .file = string(field[Numbers::file].value),
                                                      .startLine = uint32_t(field[Numbers::startLine].value)});
            m_pruner.add(id, m_lists[schema::Profile::strings][field[Numbers::name].value]);
            // An early .NET profiler left out the ids, and referred to positions from 1.
            m_functions.add(field[Numbers::id].value ? field[Numbers::id].value : m_functions.size() + 1, id);
        }
    }

    void readLocations()
    {
        using Numbers = schema::Location;
        std::vector<std::string_view> lines;
        std::vector<Frame> frames;
        for (const std::string_view bytes : m_lists[schema::Profile::locations]) {
            throwIfStopped(m_context.options.stop);
            std::array<uint64_t, Numbers::greatest + 1> numbers = {};
            lines.clear();
            for (const wire::Field& field : wire::Fields(bytes)) {
                if (field.number == Numbers::lines)
                    lines.push_back(field.bytes);
                else if (field.number < numbers.size())
                    numbers[field.number] = field.value;
            }
            const KnownMapping* mapping = m_mappings.find(numbers[Numbers::mapping]);
            const FrameKind kind = mapping && mapping->isKernel ? FrameKind::Kernel : FrameKind::Unknown;
            frames.clear();
            for (const std::string_view lineBytes : lines | std::views::reverse) {
                const wire::Record<schema::Line::greatest> line(lineBytes);
                const FunctionId* function = m_functions.find(line[schema::Line::function].value);
                if (!function && line[schema::Line::function].value != 0)
                    throw Error(Tr::tr("A location refers to the function id %1, which the file lacks.")
                                    .arg(line[schema::Line::function].value));
                frames.push_back({.function = function ? *function : FunctionId(0),
                                  .line = uint32_t(std::max<int64_t>(0, int64_t(line[schema::Line::line].value))),
                                  .column = uint32_t(line[schema::Line::column].value),
                                  .kind = frames.empty() ? kind : FrameKind::Inlined});
            }
            if (frames.empty())
                frames.push_back({.kind = kind});
            const FramePruner::Cut cut = m_pruner.prune(frames);
            m_locations.add(
                numbers[Numbers::id],
                {m_builder.location(mapping ? mapping->id : MappingId(0), numbers[Numbers::address], frames), cut});
        }
    }

    [[nodiscard]] auto locationWithId(uint64_t id) const
    {
        const FramePruner::Location* location = m_locations.find(id);
        if (!location)
            throw Error(Tr::tr("A sample refers to the location id %1, which the file lacks.").arg(id));
        return *location;
    }

    void readLabel(std::string_view bytes, std::vector<KeyValue>& labels) const
    {
        using Numbers = schema::Label;
        const wire::Record<Numbers::greatest> label(bytes);
        const StringId key = string(label[Numbers::key].value);
        if (key && label[Numbers::text].value) {
            labels.push_back({key, 0, Value::ofText(string(label[Numbers::text].value))});
        } else if (key && (label[Numbers::number].value || label[Numbers::unit].value)) {
            const bool keyIsUnit = !label[Numbers::unit].value
                && m_lists[schema::Profile::strings][label[Numbers::key].value] == "bytes";
            labels.push_back({key,
                              keyIsUnit ? key : string(label[Numbers::unit].value),
                              {ValueKind::Signed, Cell(label[Numbers::number].value)}});
        }
    }

    [[nodiscard]] EventType readSamples(std::span<const std::string_view> samples) const
    {
        StackList stacks = m_builder.stackList();
        Codes codes;
        AttributeSets sets(AttributeSets::Repeats::AreFurtherValues);
        std::vector<Values> columns(m_measures.size());
        Buffer<uint64_t> ids;
        Buffer<uint64_t> values;
        std::vector<KeyValue> labels;
        Buffer<LocationId> stack;
        for (const std::string_view sample : samples) {
            ids.clear();
            values.clear();
            labels.clear();
            for (const wire::Field& field : wire::Fields(sample)) {
                if (field.number == schema::Sample::locations || field.number == schema::Sample::values)
                    wire::appendVarints(field, field.number == schema::Sample::locations ? ids : values);
                else if (field.number == schema::Sample::labels)
                    readLabel(field.bytes, labels);
            }
            if (values.size() != columns.size())
                throw Error(Tr::tr("A sample has %1 values, where the file has %2 sample types.")
                                .arg(values.size())
                                .arg(columns.size()));
            for (size_t i = 0; i < values.size(); ++i)
                columns[i].cells.push_back(Cell(values[i]));
            stacks.add(FramePruner::stackOf(ids, [this](uint64_t id) { return locationWithId(id); }, stack));
            codes.push_back(sets.add(labels));
        }
        EventType type
            = {.name = "sample",
               .description = Tr::tr("A stack and its labels, with the sums of all that were alike").toStdString(),
               .holdsSums = true};
        type.setEvents(stacks.take());
        for (size_t i = 0; i < columns.size(); ++i)
            type.addColumn(m_measures[i], Column::of(std::move(columns[i])));
        if (!m_measures.empty())
            type.defaultMeasure = type.attributes[m_defaultPosition].key;
        sets.addColumnsTo(type, std::move(codes), m_builder);
        return type;
    }

    ReadContext& m_context;
    ProfileBuilder& m_builder;
    std::array<Buffer<std::string_view>, schema::Profile::strings + 1> m_lists;
    std::array<uint64_t, schema::Profile::greatest + 1> m_numbers = {};
    std::vector<StringId> m_strings;
    IdTable<KnownMapping> m_mappings;
    IdTable<FunctionId> m_functions;
    IdTable<FramePruner::Location> m_locations;
    std::vector<Attribute> m_measures;
    size_t m_defaultPosition = 0;
    std::vector<uint64_t> m_comments;
    std::string_view m_periodType;
    uint64_t m_process = 0;
    FramePruner m_pruner;
};

} // namespace
} // namespace pprof

bool isPprof(const Head& head)
{
    const std::optional<wire::Glimpse> message = wire::glimpse(head.bytes, true);
    if (!message)
        return false;
    // Value types, mappings, locations and functions all start with the tag of a varint, which text never does.
    bool anyEntry = false;
    for (const wire::Field& field : message->fields) {
        if (field.number > pprof::schema::Profile::greatest
            || (field.number <= pprof::schema::Profile::strings && !field.hasBytes()))
            return false;
        const bool startsWithVarint = field.bytes.starts_with('\x08') || field.bytes.starts_with('\x10');
        if (field.number == pprof::schema::Profile::sampleTypes && !field.bytes.empty() && !startsWithVarint)
            return false;
        anyEntry |= field.number != pprof::schema::Profile::strings && startsWithVarint;
    }
    constexpr size_t manyFields = 1000; // The head may hold nothing but samples or strings.
    return anyEntry
        || (message->fields.size() > manyFields
            && message->fields[manyFields].number != pprof::schema::Profile::sampleTypes && !head.isWholeFile());
}

Recording readPprof(const Input& input, ReadContext& context)
{
    try {
        if (input.isCutShort())
            throw wire::CutShort();
        Bytes scratch;
        Recording recording = {{.format = "pprof"}};
        for (uint32_t number = 0; const std::string_view profile : pprof::splitJoinedProfiles(input.readAll(scratch)))
            pprof::Reader(profile, context).readInto(recording, number++);
        return recording;
    } catch (const wire::Malformed&) {
        throw Error(Tr::tr("The pprof profile is damaged or truncated (it ends at %1).").arg(atByte(input.size())));
    }
}

} // namespace emberglass
