#include "export/extract.h"

#include "base/decimal.h"
#include "base/error.h"

namespace emberglass {
namespace {

uint16_t languageOf(const Frame& frame, const CodeTables& code)
{
    if (frame.language != 0)
        return frame.language;
    const Function& function = code.functions[frame.function];
    std::string_view name;
    if (function.package)
        name = "jvm";
    else if (frame.kind == FrameKind::Kernel || frame.kind == FrameKind::Native)
        name = frame.kind == FrameKind::Kernel ? "kernel" : "native";
    else if (code.strings[function.file].ends_with(".py"))
        name = "cpython";
    return uint16_t(std::ranges::find(languageNames, name) - languageNames.begin());
}

/// Copies the stacks of one side as they are asked for.
class StackCopier {
public:
    StackCopier(const Result& result, size_t side, Extract& extract)
        : m_code(result.sides[side]->profile->code)
        , m_shaper(result.shaped->shaper(side))
        , m_labels(*result.shaped->labels())
        , m_copiedCode(extract.code)
        , m_copiedStacks(extract.stacks)
        , m_usesRecordedNames(result.view.shape.usesRecordedNames)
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
    static constexpr auto unseen = StackId(~0U);
    static constexpr auto leftOut = StackId(unseen - 1);

    StringId copyString(StringId text) { return m_copiedCode.string(m_code.strings[text]); }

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
        return m_copiedStacks.intern(m_locations, false);
    }

    LocationId copyLocation(const std::vector<uint32_t>& positions)
    {
        const StackShaper::Entry& outermost = m_shaper.entry(positions[0]);
        if (outermost.location == 0) { // A marker, or the frame of which nothing is known.
            const StringId marker = m_copiedCode.string(m_labels[m_shaper.label(positions[0])].name);
            return m_copiedCode.location({.function = m_copiedCode.function({.name = marker})});
        }
        std::vector<Frame> frames(positions.size());
        std::ranges::transform(positions, frames.begin(),
                               [&](uint32_t position) { return copyFrame(*m_shaper.entry(position).frame); });
        const Location& location = m_code.locations[outermost.location];
        return m_copiedCode.location(copyMapping(location.mapping), location.address, frames);
    }

    Frame copyFrame(const Frame& frame)
    {
        const Function& function = m_code.functions[frame.function];
        const StringId name = m_usesRecordedNames ? function.name : m_code.readables[frame.function].name;
        const StringId systemName = function.systemName || name == function.name ? function.systemName : function.name;
        return {.function = m_copiedCode.function({.name = copyString(name),
                                                   .systemName = copyString(systemName),
                                                   .file = copyString(function.file),
                                                   .startLine = function.startLine}),
                .line = frame.line,
                .column = frame.column,
                .language = languageOf(frame, m_code)};
    }

    MappingId copyMapping(MappingId id)
    {
        return cached(m_mappingCopies, id, [&] {
            Mapping mapping = m_code.mappings[id];
            mapping.fileName = copyString(mapping.fileName);
            mapping.buildId = copyString(mapping.buildId);
            for (auto& attribute : mapping.attributes)
                attribute = {copyString(attribute.first), copyString(attribute.second)};
            return m_copiedCode.mapping(std::move(mapping));
        });
    }

    const CodeTables& m_code;
    const StackShaper& m_shaper;
    const Labels& m_labels;
    CodeInterner& m_copiedCode;
    StackTable& m_copiedStacks;
    bool m_usesRecordedNames;
    std::vector<StackId> m_copies;
    HashMap<std::vector<uint32_t>, LocationId> m_locationCopies;
    HashMap<MappingId, MappingId> m_mappingCopies;
    Buffer<uint32_t> m_positions;
    std::vector<uint32_t> m_run;
    std::vector<LocationId> m_locations;
};

std::vector<size_t> attributesBeside(std::span<const ValueColumn> columns, const EventType& type, bool withPrivate)
{
    std::vector<bool> isHeld(type.attributes.size());
    for (const ValueColumn& column : columns) {
        for (const std::optional<size_t> position :
             {column.measure.column, type.findAttribute(column.measure.meaning.source)}) {
            if (position && (position == column.measure.column || type.attributes[*position].key == "value"))
                isHeld[*position] = true;
        }
    }
    std::vector<size_t> positions;
    for (size_t position = 0; position < type.attributes.size(); ++position) {
        const Attribute& attribute = type.attributes[position];
        const bool isSumOrDerived = attribute.isMeasure && (type.holdsSums || !attribute.meaning.source.empty());
        if (!isHeld[position] && !isSumOrDerived && !attribute.isOfEnclosing && (withPrivate || !attribute.isPrivate))
            positions.push_back(position);
    }
    return positions;
}

/// Finds which of many attributes an event may have, at a cost that follows how many it does have.
class PresentColumns {
public:
    PresentColumns(const EventBlock& block, std::span<const size_t> positions)
    {
        for (const size_t position : positions) {
            const Column& column = block.column(position);
            if (column.presentCodes && (!m_codes || m_codes == column.codes.get())) {
                m_codes = column.codes.get();
                for (const uint32_t code : *column.presentCodes)
                    m_sparse[code].push_back(position);
            } else if (column.values) {
                m_dense.push_back(position);
            }
        }
    }

    /// In order. Valid until the next call.
    std::span<const size_t> at(size_t row)
    {
        const auto sparse = m_codes ? m_sparse.find((*m_codes)[row]) : m_sparse.end();
        if (sparse == m_sparse.end())
            return m_dense;
        m_both.clear();
        std::ranges::merge(m_dense, sparse->second, std::back_inserter(m_both));
        return m_both;
    }

private:
    const Codes* m_codes = nullptr;
    std::vector<size_t> m_dense;
    HashMap<uint32_t, std::vector<size_t>> m_sparse; ///< By code.
    std::vector<size_t> m_both;
};

} // namespace

Extract::Extract(bool withPrivate, bool repeatsKeys, std::stop_token stop)
    : m_withPrivate(withPrivate)
    , m_repeatsKeys(repeatsKeys)
    , m_stop(std::move(stop))
{
}

uint32_t Extract::copyAttribute(const Attribute& attribute, Cell cell, const Profile& profile, const EventBlock& block)
{
    Value value = {attribute.kind, cell};
    if (attribute.role == AttributeRole::File && !m_withPrivate)
        value = Value::ofText(code.string(profile.origins[block.origin].publicName.toStdString()));
    else if (attribute.kind == ValueKind::Text || (attribute.kind == ValueKind::Unsigned && cell < 0))
        value = Value::ofText(code.string(attribute.toText(cell, profile.code.strings)));
    else if (attribute.kind == ValueKind::Unsigned)
        value.kind = ValueKind::Signed;
    else if (attribute.kind == ValueKind::Signed && attribute.scale > 0)
        value = Value::ofDouble(attribute.toDouble(cell));
    attributes.push_back(
        {code.string(m_repeatsKeys && !attribute.continues.empty() ? attribute.continues : attribute.key),
         code.string(attribute.unit), value});
    return uint32_t(attributes.size() - 1);
}

void Extract::copyEvents(const Result& result, size_t sideIndex, std::span<const ValueColumn> columns,
                         const std::function<void(const Event&)>& use)
{
    const WeighedEvents& side = *result.sides[sideIndex];
    StackCopier copier(result, sideIndex, *this);
    const std::vector<size_t> positions = attributesBeside(columns, *side.type, m_withPrivate);
    std::vector<HashMap<Cell, uint32_t>> copies(side.type->attributes.size());
    std::vector<uint32_t> set;
    std::vector<int64_t> values(columns.size());
    for (const EventRun& run : eventRuns(side, side.mask)) {
        const EventBlock& block = *run.block;
        PresentColumns present(block, positions);
        for (size_t row = run.begin; row < run.end; ++row) {
            const std::optional<StackId> stack = run.isSelected(row) ? copier.copy((*block.stacks)[row]) : std::nullopt;
            throwIfStopped(m_stop);
            if (!stack)
                continue;
            set.clear();
            for (const size_t position : present.at(row)) {
                if (const std::optional<Cell> cell = block.column(position).at(row)) {
                    set.push_back(cached(copies[position], *cell, [&] {
                        return copyAttribute(side.type->attributes[position], *cell, *side.profile, block);
                    }));
                }
            }
            std::ranges::transform(columns, values.begin(), [&](const ValueColumn& column) {
                return weightOf(column.measure, run, row) / powerOfTen(column.measure.scale);
            });
            const int64_t time = run.isCut ? std::max(run.from, block.timeAt(row)) : block.timeAt(row);
            use({*stack, m_setIndex.intern(attributeSets, set), time, values, &block});
        }
    }
}

} // namespace emberglass
