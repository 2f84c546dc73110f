#include "export/extract.h"

#include "profile/decimal.h"
#include "profile/error.h"
#include "profile/inputlimits.h"

namespace emberglass {
namespace {

int64_t weightOf(const Measure& measure, const EventBlock& block, size_t row)
{
    if (!measure.column)
        return 1;
    const Column& column = block.columns[*measure.column];
    return column.values ? column.values->asWeights()[column.slotOf(row)] : 0;
}

bool fitsWholeNumbers(const Side& side, const Measure& measure)
{
    const int64_t one = powerOfTen(measure.scale);
    Int128 magnitude = 0;
    for (const EventRun& run : eventRuns(side, side.mask)) {
        for (size_t row = run.begin; row < run.end; ++row) {
            const int64_t weight = run.isSelected(row) ? weightOf(measure, *run.block, row) : 0;
            if (one > 1 && weight % one != 0)
                return false;
            magnitude += weight < 0 ? -Int128(weight) : weight;
        }
    }
    return magnitude <= std::numeric_limits<int64_t>::max();
}

/// The two sides that the reader of a pprof difference works out from its label, and would work out again.
bool isDerivedSide(const EventType& type, const std::string& measure)
{
    return type.findAttribute("pprof::base") && std::ranges::any_of(type.attributes, [&](const Attribute& attribute) {
               return attribute.before == measure || attribute.after == measure;
           });
}

ValueColumn valueColumnOf(const EventType& type, const Measure& measure)
{
    std::string name = measure.name;
    if (!measure.column && !type.findAttribute("samples"))
        name = "samples";
    else if (name == "value" && type.name != "sample" && !type.findAttribute(type.name))
        name = type.name; // OTLP names the type where pprof names the value.
    return {measure, name, measure.unit.empty() ? "count" : measure.unit};
}

/// Copies the stacks of one side as they are asked for.
class StackCopier {
public:
    StackCopier(const Result& result, size_t side, ProfileBuilder& builder)
        : m_code(result.sides[side]->profile->code)
        , m_shaper(result.shaped->shaper(side))
        , m_labels(*result.shaped->labels())
        , m_builder(builder)
        , m_copies(result.sides[side]->profile->stacks->size(), unseen)
    {
        if (m_code.mappings.size() > 1)
            copyMapping(1); // pprof takes the first for the program.
    }

    /// Nothing if a transform leaves the stack out.
    std::optional<StackId> copy(StackId stack)
    {
        if (m_copies[stack] == unseen)
            m_copies[stack] = m_shaper.apply(stack, m_positions) ? copyPositions() : leftOut;
        return m_copies[stack] == leftOut ? std::nullopt : std::optional(m_copies[stack]);
    }

private:
    static constexpr StackId unseen = ~StackId(0);
    static constexpr StackId leftOut = unseen - 1;

    StringId copyString(StringId text) { return m_builder.string(m_code.strings[text]); }

    StackId copyPositions()
    {
        std::erase(m_positions, StackShaper::NoStack);
        const auto startsLocation = [&](uint32_t outer, uint32_t inner) {
            return inner <= outer || !m_shaper.entry(outer).frame
                || m_shaper.entry(outer).location != m_shaper.entry(inner).location;
        };
        m_locations.clear();
        for (auto begin = m_positions.begin(); begin != m_positions.end();) {
            auto end = std::adjacent_find(begin, m_positions.end(), startsLocation);
            end += end != m_positions.end();
            m_run.assign(std::exchange(begin, end), end);
            m_locations.push_back(cached(m_locationCopies, m_run, [&] { return copyLocation(m_run); }));
        }
        return m_builder.stack(m_locations);
    }

    LocationId copyLocation(const std::vector<uint32_t>& positions)
    {
        const StackShaper::Entry& outermost = m_shaper.entry(positions[0]);
        if (outermost.location == 0) { // A marker, or the frame of which nothing is known.
            const StringId marker = m_builder.string(m_labels[m_shaper.label(positions[0])].name);
            return m_builder.location({.function = m_builder.function({.name = marker})});
        }
        std::vector<Frame> frames(positions.size());
        std::ranges::transform(positions, frames.begin(),
                               [&](uint32_t position) { return copyFrame(*m_shaper.entry(position).frame); });
        const Location& location = m_code.locations[outermost.location];
        return m_builder.location(copyMapping(location.mapping), location.address, frames);
    }

    Frame copyFrame(const Frame& frame)
    {
        const Function& function = m_code.functions[frame.function];
        const bool isMachineCode = frame.kind == FrameKind::Native || frame.kind == FrameKind::Kernel;
        const FrameKind otherKind = function.package ? FrameKind::Managed : FrameKind::Unknown;
        return {.function = m_builder.function({.name = copyString(function.name),
                                                .systemName = copyString(function.systemName),
                                                .file = copyString(function.file),
                                                .startLine = function.startLine}),
                .line = frame.line,
                .column = frame.column,
                .kind = isMachineCode ? frame.kind : otherKind};
    }

    MappingId copyMapping(MappingId id)
    {
        return cached(m_mappingCopies, id, [&] {
            Mapping mapping = m_code.mappings[id];
            mapping.fileName = copyString(mapping.fileName);
            mapping.buildId = copyString(mapping.buildId);
            for (auto& attribute : mapping.attributes)
                attribute = {copyString(attribute.first), copyString(attribute.second)};
            return m_builder.mapping(std::move(mapping));
        });
    }

    const Code& m_code;
    const StackShaper& m_shaper;
    const Labels& m_labels;
    ProfileBuilder& m_builder;
    std::vector<StackId> m_copies;
    HashMap<std::vector<uint32_t>, LocationId> m_locationCopies;
    HashMap<MappingId, MappingId> m_mappingCopies;
    Buffer<uint32_t> m_positions;
    std::vector<uint32_t> m_run;
    std::vector<LocationId> m_locations;
};

std::vector<size_t> attributesBeside(std::span<const ValueColumn> columns, const EventType& type)
{
    std::vector<size_t> positions;
    for (size_t position = 0; position < type.attributes.size(); ++position) {
        const std::string& key = type.attributes[position].key;
        const auto holdsIt = [&](const ValueColumn& column) { return column.measure.column == position; };
        const bool isSum = type.attributes[position].isMeasure && !type.hasTimes();
        const bool isEnvironment = key.starts_with("process.environment_variable.");
        if (std::ranges::none_of(columns, holdsIt) && !isSum && !isEnvironment)
            positions.push_back(position);
    }
    return positions;
}

} // namespace

std::vector<ValueColumn> valueColumns(const Side& side, bool withOthers)
{
    if (!fitsWholeNumbers(side, side.measure))
        throw UsageError(Tr::tr("The weights of “%1” have fractions, and this format holds only whole numbers. Export "
                                "folded stacks instead.")
                             .arg(toQString(side.measure.name)));
    const EventType& type = *side.type;
    std::vector<ValueColumn> columns = {valueColumnOf(type, side.measure)};
    for (const std::string& name : withOthers ? type.measures() : std::vector<std::string>()) {
        const Measure measure = resolveMeasure(type, name);
        // Events without times are sums already, so their number means nothing.
        const bool isMeaningful = measure.column ? !isDerivedSide(type, name) : type.hasTimes();
        if (name == side.measure.name || !isMeaningful || !fitsWholeNumbers(side, measure))
            continue;
        ValueColumn column = valueColumnOf(type, measure);
        if (std::ranges::find(columns, column.name, &ValueColumn::name) != columns.end())
            column.name = name; // pprof refuses a file in which two have one name.
        columns.push_back(std::move(column));
    }
    return columns;
}

Period periodOf(const Side& side)
{
    if (!side.type->hasTimes())
        return {};
    const Profile& profile = *side.profile;
    // A timestamp of 0 would mean none.
    const int64_t origin = std::max<int64_t>(1, profile.startDate.value_or(side.type->blocks[0].timeOrigin));
    const int64_t end = saturated(Int128(profile.duration()) + 1);
    const int64_t from = std::clamp<int64_t>(side.selection.range.from.value_or(0), 0, end);
    const int64_t to = std::clamp(side.selection.range.to.value_or(end), from, end);
    return {origin, saturated(Int128(origin) + from), to - from};
}

Extract::Extract()
{
    builder.countInput(limits::unpackedBytes); // What is copied has passed the readers' limits already.
}

uint32_t Extract::copyAttribute(const Attribute& attribute, Cell cell, const TextTable& strings)
{
    Value value = {attribute.kind, cell};
    if (attribute.kind == ValueKind::Text || (attribute.kind == ValueKind::Unsigned && cell < 0))
        value = Value::ofText(builder.string(attribute.toText(cell, strings)));
    else if (attribute.kind == ValueKind::Unsigned)
        value.kind = ValueKind::Signed;
    else if (attribute.kind == ValueKind::Signed && attribute.scale > 0)
        value = Value::ofDouble(attribute.toDouble(cell));
    attributes.push_back({builder.string(attribute.key), builder.string(attribute.unit), value});
    return uint32_t(attributes.size() - 1);
}

void Extract::copyEvents(const Result& result, size_t sideIndex, std::span<const ValueColumn> columns,
                         const std::function<void(const Event&)>& use)
{
    const Side& side = *result.sides[sideIndex];
    StackCopier stacks(result, sideIndex, builder);
    const std::vector<size_t> positions = attributesBeside(columns, *side.type);
    std::vector<HashMap<Cell, uint32_t>> copies(side.type->attributes.size());
    std::vector<uint32_t> set;
    std::vector<int64_t> values(columns.size());
    for (const EventRun& run : eventRuns(side, side.mask)) {
        const EventBlock& block = *run.block;
        for (size_t row = run.begin; row < run.end; ++row) {
            const std::optional<StackId> stack = run.isSelected(row) ? stacks.copy((*block.stacks)[row]) : std::nullopt;
            if (!stack)
                continue;
            set.clear();
            for (const size_t position : positions) {
                if (const std::optional<Cell> cell = block.columns[position].at(row)) {
                    set.push_back(cached(copies[position], *cell, [&] {
                        return copyAttribute(side.type->attributes[position], *cell, side.profile->code.strings);
                    }));
                }
            }
            std::ranges::transform(columns, values.begin(), [&](const ValueColumn& column) {
                return weightOf(column.measure, block, row) / powerOfTen(column.measure.scale);
            });
            use({*stack, m_setIndex.intern(attributeSets, set), block.timeAt(row), values});
        }
    }
}

} // namespace emberglass
