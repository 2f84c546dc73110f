#include "formats/pprof.h"

#include "formats/wire.h"
#include "profile/attributesets.h"
#include "profile/parallel.h"

#include <re2/re2.h>

#include <ranges>

namespace emberglass {
namespace pprof {
namespace {

enum ProfileField : uint32_t {
    SampleTypes = 1,
    Samples,
    Mappings,
    Locations,
    Functions,
    Strings,
    DropFrames,
    KeepFrames,
    DefaultSampleType = 14,
    DocUrl
};

/// A function's name as drop_frames and keep_frames see it: without its arguments.
std::string_view nameForPruning(std::string_view name)
{
    if (name.starts_with('.'))
        name.remove_prefix(1);
    for (size_t open = name.find('('); open != std::string_view::npos; open = name.find('(', open + 1)) {
        const bool isCallOperator = name.substr(0, open).ends_with("operator") && name.substr(open).starts_with("()");
        if (!isCallOperator && !name.substr(open).starts_with("(anonymous namespace)"))
            return name.substr(0, open);
    }
    return name;
}

/// Of the measures that Go and gperftools write.
QString descriptionOf(std::string_view measure)
{
    const std::array<std::pair<std::string_view, QString>, 9> known = {{
        {"samples", Tr::tr("The samples taken")},
        {"cpu", Tr::tr("Time on a processor")},
        {"alloc_objects", Tr::tr("Objects allocated since the process started")},
        {"alloc_space", Tr::tr("Memory allocated since the process started")},
        {"inuse_objects", Tr::tr("Objects that were still in use")},
        {"inuse_space", Tr::tr("Memory that was still in use")},
        {"contentions", Tr::tr("Waits for a lock or a channel since the process started")},
        {"delay", Tr::tr("Time spent waiting since the process started")},
        {"goroutine", Tr::tr("Goroutines that existed")},
    }};
    const auto* found = std::ranges::find_if(known, [&](const auto& entry) { return entry.first == measure; });
    return found == known.end() ? QString() : found->second;
}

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
            if (field.number <= Strings)
                m_lists[field.number].push_back(field.bytes);
            else if (field.number <= DocUrl)
                m_numbers[field.number] = field.value;
        }
        if (m_lists[Strings].empty())
            throw wire::CutShort();
        for (const std::string_view text : m_lists[Strings])
            m_strings.push_back(m_builder.string(text));
    }

    Recording read()
    {
        Recording recording = {{.format = "pprof"}};
        readMappings();
        readFunctions(recording.notices);
        readLocations();
        checkAttributeCount(m_lists[SampleTypes].size());
        for (const std::string_view bytes : m_lists[SampleTypes]) {
            const wire::Record<2> valueType(bytes);
            const std::string name = text(valueType[1].value);
            m_measures.push_back(
                measureAttribute(name.empty() ? "value" : name, text(valueType[2].value), descriptionOf(name)));
        }
        m_defaultMeasure = text(m_numbers[DefaultSampleType]);
        if (!m_measures.empty() && std::ranges::find(m_measures, m_defaultMeasure, &Attribute::key) == m_measures.end())
            m_defaultMeasure = m_measures.back().key;

        constexpr size_t sliceSize = 1 << 14;
        const std::span<const std::string_view> samples = m_lists[Samples];
        recording.types.resize(samples.size() / sliceSize + 1, readSamples({}));
        parallelSlices(samples.size(), sliceSize, m_context.options.stop, [&](size_t begin, size_t end, size_t) {
            recording.types[begin / sliceSize] = readSamples(samples.subspan(begin, end - begin));
            m_context.advance(samples[begin].size() * (end - begin));
        });
        if (std::ranges::any_of(recording.types,
                                [](const EventType& part) { return part.findAttribute(baseKey).has_value(); }))
            std::ranges::for_each(recording.types, addSidesOfDifference);
        return recording;
    }

private:
    static constexpr std::string_view baseKey = "pprof::base";

    enum class Pruning : uint8_t { None, Callees, ItselfAndCallees };
    struct KnownFunction {
        FunctionId id;
        bool isDropped;
    };
    struct KnownMapping {
        MappingId id;
        bool isKernel;
    };
    struct KnownLocation {
        LocationId id;
        Pruning pruning;
    };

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
        for (const std::string_view bytes : m_lists[Mappings]) {
            const wire::Record<6> field(bytes);
            const MappingId id = m_builder.mapping(
                {field[2].value, field[3].value, field[4].value, string(field[5].value), string(field[6].value)});
            m_mappings.add(field[1].value, {id, text(field[5].value).starts_with("[kernel")});
        }
    }

    void readFunctions(Notices& notices)
    {
        const RE2 drop(text(m_numbers[DropFrames]), RE2::Quiet);
        const RE2 keep(text(m_numbers[KeepFrames]), RE2::Quiet);
        if (!drop.ok() || !keep.ok())
            notices.add(Tr::tr("Its drop_frames or keep_frames is no valid expression, so no frame was dropped."));
        const bool prunes = drop.ok() && keep.ok() && !drop.pattern().empty();
        for (const std::string_view bytes : m_lists[Functions]) {
            const wire::Record<5> field(bytes);
            const Function function = {.name = string(field[2].value),
                                       .systemName = string(field[3].value),
                                       .file = string(field[4].value),
                                       .startLine = uint32_t(field[5].value)};
            const std::string name(prunes ? nameForPruning(m_builder.text(function.name)) : "");
            const bool isDropped = prunes && function.name && RE2::FullMatch(name, drop)
                && (keep.pattern().empty() || !RE2::FullMatch(name, keep));
            m_functions.add(field[1].value, {m_builder.function(function), isDropped});
        }
    }

    void readLocations()
    {
        std::vector<std::string_view> lines;
        std::vector<Frame> frames;
        for (const std::string_view bytes : m_lists[Locations]) {
            throwIfStopped(m_context.options.stop);
            std::array<uint64_t, 4> numbers = {}; // 1 id, 2 mapping, 3 address
            lines.clear();
            for (const wire::Field& field : wire::Fields(bytes)) {
                if (field.number < numbers.size())
                    numbers[field.number] = field.value;
                else if (field.number == 4)
                    lines.push_back(field.bytes);
            }
            const KnownMapping* mapping = m_mappings.find(numbers[2]);
            const FrameKind kind = mapping && mapping->isKernel ? FrameKind::Kernel : FrameKind::Unknown;
            Pruning pruning = Pruning::None;
            frames.clear();
            for (const std::string_view lineBytes : lines | std::views::reverse) {
                const wire::Record<3> line(lineBytes);
                const KnownFunction* function = m_functions.find(line[1].value);
                if (!function && line[1].value != 0)
                    throw Error(
                        Tr::tr("A location refers to the function id %1, which the file lacks.").arg(line[1].value));
                if (function && function->isDropped && pruning == Pruning::None)
                    pruning = frames.empty() ? Pruning::ItselfAndCallees : Pruning::Callees;
                if (pruning == Pruning::Callees)
                    break;
                frames.push_back({.function = function ? function->id : 0,
                                  .line = uint32_t(std::max<int64_t>(0, int64_t(line[2].value))),
                                  .column = uint32_t(line[3].value),
                                  .kind = frames.empty() ? kind : FrameKind::Inlined});
            }
            if (frames.empty())
                frames.push_back({.kind = kind});
            m_locations.add(numbers[1], {m_builder.location(mapping ? mapping->id : 0, numbers[3], frames), pruning});
        }
    }

    std::span<const LocationId> locationsOf(std::span<const uint64_t> leafFirst, Buffer<LocationId>& stack) const
    {
        stack.resize(leafFirst.size());
        LocationId* next = stack.data();
        bool pastLeadingMatches = false;
        for (const uint64_t id : leafFirst | std::views::reverse) {
            const KnownLocation* location = m_locations.find(id);
            if (!location)
                throw Error(Tr::tr("A sample refers to the location id %1, which the file lacks.").arg(id));
            *next++ = location->id;
            if (location->pruning == Pruning::None)
                pastLeadingMatches = true;
            else if (pastLeadingMatches)
                return {stack.data(), next - (location->pruning == Pruning::ItselfAndCallees)};
        }
        return stack;
    }

    void readLabel(std::string_view bytes, std::vector<KeyValue>& labels) const
    {
        const wire::Record<4> label(bytes);
        const StringId key = string(label[1].value);
        if (key && label[2].value) {
            labels.push_back({key, 0, Value::ofText(string(label[2].value))});
        } else if (key && (label[3].value || label[4].value)) {
            const bool keyIsUnit = !label[4].value && m_lists[Strings][label[1].value] == "bytes";
            labels.push_back(
                {key, keyIsUnit ? key : string(label[4].value), {ValueKind::Signed, Cell(label[3].value)}});
        }
    }

    [[nodiscard]] EventType readSamples(std::span<const std::string_view> samples) const
    {
        StackList stacks = m_builder.stackList();
        Codes codes;
        AttributeSets sets;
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
                if (field.number <= 2)
                    wire::appendVarints(field, field.number == 1 ? ids : values);
                else if (field.number == 3)
                    readLabel(field.bytes, labels);
            }
            if (values.size() != columns.size())
                throw Error(Tr::tr("A sample has %1 values, where the file has %2 sample types.")
                                .arg(values.size())
                                .arg(columns.size()));
            for (size_t i = 0; i < values.size(); ++i)
                columns[i].cells.push_back(Cell(values[i]));
            stacks.add(locationsOf(ids, stack));
            codes.push_back(sets.add(labels));
        }
        EventType type
            = {.name = "sample",
               .description = Tr::tr("A stack and its labels, with the sums of all that were alike").toStdString(),
               .defaultMeasure = m_defaultMeasure};
        type.setEvents(stacks.take());
        for (size_t i = 0; i < columns.size(); ++i)
            type.addColumn(m_measures[i], Column::of(std::move(columns[i])));
        if (!m_measures.empty() && m_defaultMeasure == eventCountMeasure)
            type.defaultMeasure += '_'; // As addColumn named it.
        sets.addColumnsTo(type, std::move(codes), m_builder);
        describe(type, "bytes", Tr::tr("The size of one object"));
        describe(type, baseKey, Tr::tr("Marks the negated samples of the baseline"));
        return type;
    }

    /// `pprof -diff_base` stores the base's samples negated and labelled. This gives each measure its two sides back.
    static void addSidesOfDifference(EventType& part)
    {
        const std::optional<size_t> label = part.findAttribute(baseKey);
        for (size_t i = 0, count = part.attributes.size(); i < count && part.attributes[i].isMeasure; ++i) {
            Values before;
            Values after;
            for (size_t row = 0; row < part.blocks[0].size(); ++row) {
                const bool isBase = label && part.blocks[0].columns[*label].at(row);
                const Cell value = part.blocks[0].columns[i].at(row).value_or(0);
                before.append(isBase ? Cell(-uint64_t(value)) : 0);
                after.append(isBase ? 0 : value);
            }
            part.attributes[i].before = part.attributes[i].key + ".before";
            part.attributes[i].after = part.attributes[i].key + ".after";
            const Attribute whole = part.attributes[i];
            part.addColumn(measureAttribute(whole.before, whole.unit), Column::of(std::move(before)));
            part.addColumn(measureAttribute(whole.after, whole.unit), Column::of(std::move(after)));
        }
    }

    ReadContext& m_context;
    ProfileBuilder& m_builder;
    std::array<Buffer<std::string_view>, Strings + 1> m_lists;
    std::array<uint64_t, DocUrl + 1> m_numbers = {};
    std::vector<StringId> m_strings;
    IdTable<KnownMapping> m_mappings;
    IdTable<KnownFunction> m_functions;
    IdTable<KnownLocation> m_locations;
    std::vector<Attribute> m_measures;
    std::string m_defaultMeasure;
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
        if (field.number > pprof::DocUrl || (field.number <= pprof::Strings && !field.hasBytes()))
            return false;
        const bool startsWithVarint = field.bytes.starts_with('\x08') || field.bytes.starts_with('\x10');
        if (field.number == pprof::SampleTypes && !field.bytes.empty() && !startsWithVarint)
            return false;
        anyEntry |= field.number != pprof::Strings && startsWithVarint;
    }
    constexpr size_t manyFields = 1000; // The head may hold nothing but samples or strings.
    return anyEntry
        || (message->fields.size() > manyFields && message->fields[manyFields].number != pprof::SampleTypes
            && !head.isWholeFile());
}

Recording readPprof(const Input& input, ReadContext& context)
{
    try {
        if (input.isCutShort())
            throw wire::CutShort();
        Bytes scratch;
        return pprof::Reader(input.readAll(scratch), context).read();
    } catch (const wire::Malformed&) {
        throw Error(Tr::tr("The pprof profile is damaged or truncated (it ends at %1).").arg(atByte(input.size())));
    }
}

} // namespace emberglass
