#include "profile/typemerger.h"

#include "base/decimal.h"
#include "base/tr.h"
#include "base/units.h"
#include "profile/standardtypes.h"

namespace emberglass {
namespace {

bool unitsClash(const Attribute& known, const Attribute& added)
{
    return isNumeric(known.kind) && isNumeric(added.kind) && !commonUnit(known.unit, added.unit);
}

const Attribute& fileAttribute()
{
    static const Attribute file = {.key = "file",
                                   .kind = ValueKind::Text,
                                   .description = Tr::tr("The file that the event was read from").toStdString(),
                                   .role = AttributeRole::File};
    return file;
}

} // namespace

std::string withUnit(const std::string& name, const std::string& unit)
{
    return name + ':' + (unit.empty() ? "count" : unit);
}

const Attribute* TypeMerger::clashingMeasure(const EventType& part) const
{
    // A standard type is weighed by its standard measure, so it takes the others of any file as they come.
    if (part.isView || m_parts.empty()
        || (part.name == cpuType && part.blocks[0].origin != m_parts[0].type->blocks[0].origin))
        return nullptr;
    for (const Attribute& attribute : part.attributes) {
        const auto known = m_positions.find(attribute.key);
        if (attribute.isMeasure && known != m_positions.end() && m_declared.attributes[known->second].isMeasure
            && unitsClash(m_declared.attributes[known->second], attribute))
            return &attribute;
    }
    return nullptr;
}

void TypeMerger::add(const std::string& name, const EventType& part, const Column& file)
{
    if (m_declared.name.empty()
        || (m_declared.eventCount == 0 && (part.eventCount > 0 || m_declared.attributes.empty()))) {
        m_declared.name = name;
        m_declared.label = part.label;
        m_declared.description = part.description;
        m_declared.defaultMeasure = part.defaultMeasure;
        m_declared.interest = part.interest;
        m_declared.eventMeaning = part.eventMeaning;
        m_declared.isView = part.isView;
        m_declared.holdsSums = part.holdsSums;
        m_declared.encloses = part.encloses;
    }
    addUp(part);
    Part kept = {&part, {}, {}};
    for (const Attribute& attribute : part.attributes)
        kept.positions.push_back(positionOf(attribute));
    if (part.eventCount == 0 && !part.blocks[0].snapshotTime)
        return;
    m_hasSeveralFiles |= file.values != nullptr;
    if (file.values && !part.findAttribute(fileAttribute().key)) {
        kept.positions.push_back(positionOf(fileAttribute()));
        kept.file = file;
    }
    m_partCounts.resize(m_declared.attributes.size());
    for (const size_t position : kept.positions)
        ++m_partCounts[position];
    constexpr size_t mostDefaults = 8;
    if (m_defaultMeasures.size() < mostDefaults && !std::ranges::contains(m_defaultMeasures, part.defaultMeasure))
        m_defaultMeasures.push_back(part.defaultMeasure);
    const int64_t period = part.blocks[0].period.nanoseconds;
    m_periodsDiffer |= !m_parts.empty() && period != m_parts[0].type->blocks[0].period.nanoseconds;
    if (period > 0) {
        m_declared.shortestPeriod
            = m_declared.longestPeriod == 0 ? period : std::min(m_declared.shortestPeriod, period);
        m_declared.longestPeriod = std::max(m_declared.longestPeriod, period);
    }
    m_declared.eventMeaning = commonMeaning(m_declared.eventMeaning, part.eventMeaning);
    m_declared.interest = std::max(m_declared.interest, part.interest);
    m_declared.holdsSums &= part.holdsSums;
    for (const std::string& caveat : part.caveats)
        m_declared.addCaveat(caveat);
    m_parts.push_back(std::move(kept));
}

void TypeMerger::addUp(const EventType& part)
{
    if (part.hasTimes()) {
        m_declared.firstTime = m_declared.hasTimes() ? std::min(m_declared.firstTime, part.firstTime) : part.firstTime;
        m_declared.lastTime = m_declared.hasTimes() ? std::max(m_declared.lastTime, part.lastTime) : part.lastTime;
    }
    m_declared.eventCount += part.eventCount;
    m_declared.untimedCount += part.untimedCount;
    m_declared.lostCount = saturated(Int128(m_declared.lostCount) + part.lostCount);
    m_declared.hasStacks |= part.hasStacks;
}

size_t TypeMerger::positionOf(Attribute attribute)
{
    if (const auto found = m_positions.find(attribute.key); found != m_positions.end()) {
        const Attribute& known = m_declared.attributes[found->second];
        const bool bothHaveUnits = !attribute.unit.empty() && !known.unit.empty();
        if ((bothHaveUnits || (attribute.isMeasure && known.isMeasure)) && unitsClash(known, attribute))
            attribute.key = withUnit(attribute.key, attribute.unit);
    }
    const auto [entry, isNew] = m_positions.try_emplace(attribute.key, m_declared.attributes.size());
    if (isNew) {
        m_declared.attributes.push_back(std::move(attribute));
    } else {
        Attribute& known = m_declared.attributes[entry->second];
        known.isMeasure |= attribute.isMeasure;
        known.isDetail &= attribute.isDetail;
        if (attribute.meaning.kind == MeasureKind::RunningTotal)
            known.meaning.kind = MeasureKind::RunningTotal;
        known.unit = commonUnit(known.unit, attribute.unit).value_or(known.unit);
    }
    checkAttributeCount(m_declared.attributes.size());
    return entry->second;
}

/// By a measure that only some files have, the others would silently weigh nothing.
std::string TypeMerger::commonDefaultMeasure() const
{
    const auto isInAll = [&](std::string_view measure) {
        const size_t position = valueOr(m_positions, measure, m_positions.size());
        return measure == eventCountMeasure
            || (position < m_partCounts.size() ? m_partCounts[position] : 0) == m_parts.size();
    };
    // Counts that were taken at different periods do not add up to anything.
    if (m_periodsDiffer && isInAll(timeMeasure)
        && m_declared.attributes[m_positions.at(std::string(timeMeasure))].meaning.source == m_declared.defaultMeasure)
        return std::string(timeMeasure);
    std::vector<std::string_view> candidates = {m_declared.defaultMeasure};
    if (m_declared.name == cpuType)
        candidates.push_back(samplesMeasure);
    candidates.append_range(m_defaultMeasures);
    const auto common = std::ranges::find_if(candidates, isInAll);
    return common == candidates.end() ? m_declared.defaultMeasure : std::string(*common);
}

/// False if the blocks that were merged before no longer fit.
bool TypeMerger::mergeNewParts(CodeInterner& code, ExpansionBudget& budget)
{
    const std::vector<Attribute>& attributes = m_declared.attributes;
    const std::span<const Part> parts = std::span(m_parts).subspan(m_merged.blocks.size());
    budget.countItems(parts.size() * attributes.size());
    std::vector<std::vector<Contribution>> contributions(attributes.size());
    std::vector<EventBlock> blocks;
    blocks.reserve(parts.size());
    for (const auto& [part, positions, file] : parts) {
        EventBlock& block = blocks.emplace_back(part->blocks[0]);
        block.process = block.process ? block.process : mixed(block.origin, 1);
        std::vector<Column> columns = std::exchange(block.columns, std::vector<Column>(attributes.size()));
        columns.push_back(file);
        for (size_t own = 0; own < positions.size(); ++own) {
            Column& column = block.columns[positions[own]] = std::move(columns[own]);
            if (column.values)
                contributions[positions[own]].push_back(
                    {own < part->attributes.size() ? &part->attributes[own] : &fileAttribute(), &column});
        }
    }
    m_merged.columns.resize(attributes.size());
    for (size_t position = 0; position < attributes.size(); ++position) {
        if (!m_merged.columns[position].add(attributes[position], contributions[position], code))
            return false;
    }
    const auto total = std::ranges::find(attributes, MeasureKind::RunningTotal,
                                         [](const Attribute& each) { return each.meaning.kind; });
    if (m_hasSeveralFiles && total != attributes.end())
        m_merged.processes.split(blocks, total - attributes.begin());
    m_merged.blocks.appendAll(std::move(blocks));
    return true;
}

EventType TypeMerger::publish(CodeInterner& code, ExpansionBudget& budget, Notices& notices)
{
    while (!mergeNewParts(code, budget)) // With no earlier blocks, it cannot fail again.
        m_merged = {};
    EventType type = m_declared;
    type.blocks = m_merged.blocks;
    type.lineage = m_merged.lineage;
    for (size_t position = 0; position < type.attributes.size(); ++position)
        type.attributes[position] = m_merged.columns[position].describe(type.attributes[position], notices);
    type.defaultMeasure = commonDefaultMeasure();
    if (!type.hasMeasure(type.defaultMeasure))
        type.defaultMeasure = eventCountMeasure;
    return type;
}

} // namespace emberglass
