#include "profile/typemerger.h"

#include "base/decimal.h"
#include "base/units.h"
#include "profile/reconcile.h"
#include "profile/standardtypes.h"

namespace emberglass {
namespace {

bool unitsClash(const Attribute& known, const Attribute& added)
{
    return isNumeric(known.kind) && isNumeric(added.kind) && !commonUnit(known.unit, added.unit);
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
        if (attribute.isMeasure && known != m_positions.end() && m_type.attributes[known->second].isMeasure
            && unitsClash(m_type.attributes[known->second], attribute))
            return &attribute;
    }
    return nullptr;
}

void TypeMerger::add(const std::string& name, EventType& part)
{
    if (m_type.name.empty() || (m_type.eventCount == 0 && (part.eventCount > 0 || m_type.attributes.empty()))) {
        m_type.name = name;
        m_type.label = part.label;
        m_type.description = part.description;
        m_type.defaultMeasure = part.defaultMeasure;
        m_type.interest = part.interest;
        m_type.eventMeaning = part.eventMeaning;
        m_type.isView = part.isView;
        m_type.holdsSums = part.holdsSums;
    }
    if (part.hasTimes()) {
        m_type.firstTime = m_type.hasTimes() ? std::min(m_type.firstTime, part.firstTime) : part.firstTime;
        m_type.lastTime = m_type.hasTimes() ? std::max(m_type.lastTime, part.lastTime) : part.lastTime;
    }
    m_type.eventCount += part.eventCount;
    m_type.untimedCount += part.untimedCount;
    m_type.lostCount = saturated(Int128(m_type.lostCount) + part.lostCount);
    m_type.hasStacks |= part.hasStacks;
    std::vector<size_t> positions;
    positions.reserve(part.attributes.size());
    for (const Attribute& attribute : part.attributes)
        positions.push_back(positionOf(attribute));
    if (part.eventCount == 0 && !part.blocks[0].snapshotTime)
        return;
    m_type.eventMeaning = commonMeaning(m_type.eventMeaning, part.eventMeaning);
    m_type.interest = std::max(m_type.interest, part.interest);
    m_type.holdsSums &= part.holdsSums;
    for (const std::string& caveat : part.caveats)
        m_type.addCaveat(caveat);
    m_parts.push_back({&part, std::move(positions)});
}

size_t TypeMerger::positionOf(Attribute attribute)
{
    if (const auto found = m_positions.find(attribute.key); found != m_positions.end()) {
        const Attribute& known = m_type.attributes[found->second];
        const bool bothHaveUnits = !attribute.unit.empty() && !known.unit.empty();
        if ((bothHaveUnits || (attribute.isMeasure && known.isMeasure)) && unitsClash(known, attribute))
            attribute.key = withUnit(attribute.key, attribute.unit);
    }
    const auto [entry, isNew] = m_positions.try_emplace(attribute.key, m_type.attributes.size());
    if (isNew) {
        m_type.attributes.push_back(std::move(attribute));
    } else {
        Attribute& known = m_type.attributes[entry->second];
        known.isMeasure |= attribute.isMeasure;
        known.isDetail &= attribute.isDetail;
        known.unit = commonUnit(known.unit, attribute.unit).value_or(known.unit);
    }
    checkAttributeCount(m_type.attributes.size());
    return entry->second;
}

/// By a measure that only some files have, the others would silently weigh nothing.
std::string TypeMerger::commonDefaultMeasure() const
{
    const auto isInAll = [&](std::string_view measure) {
        const size_t position = valueOr(m_positions, measure, m_positions.size());
        return measure == eventCountMeasure || std::ranges::all_of(m_parts, [&](const Part& part) {
                   return std::ranges::find(part.positions, position) != part.positions.end();
               });
    };
    std::vector<std::string_view> candidates = {m_type.defaultMeasure};
    const auto periodOf = [](const Part& part) { return part.type->blocks[0].period.nanoseconds; };
    // Counts that were taken at different periods do not add up to anything.
    if (std::ranges::adjacent_find(m_parts, std::not_equal_to(), periodOf) != m_parts.end() && isInAll(timeMeasure)
        && m_type.attributes[m_positions.at(std::string(timeMeasure))].meaning.source == m_type.defaultMeasure)
        return std::string(timeMeasure);
    if (m_type.name == cpuType)
        candidates.push_back(samplesMeasure);
    for (const Part& part : m_parts) {
        constexpr size_t mostCandidates = 8;
        const std::string_view own = part.type->defaultMeasure;
        if (candidates.size() < mostCandidates && std::ranges::find(candidates, own) == candidates.end())
            candidates.push_back(own);
    }
    const auto common = std::ranges::find_if(candidates, isInAll);
    return common == candidates.end() ? m_type.defaultMeasure : std::string(*common);
}

EventType TypeMerger::finish(ProfileBuilder& builder, Notices& notices)
{
    builder.countItems(m_parts.size() * m_type.attributes.size());
    m_type.defaultMeasure = commonDefaultMeasure();
    std::vector<std::vector<Contribution>> contributions(m_type.attributes.size());
    m_type.blocks.reserve(m_parts.size());
    for (const auto& [part, positions] : m_parts) {
        EventBlock& block = m_type.blocks.emplace_back(std::move(part->blocks[0]));
        const std::vector<Column> columns = std::exchange(block.columns, std::vector<Column>(m_type.attributes.size()));
        for (size_t i = 0; i < columns.size(); ++i) {
            block.columns[positions[i]] = columns[i];
            if (columns[i].values)
                contributions[positions[i]].push_back({&part->attributes[i], &block.columns[positions[i]]});
        }
    }
    for (size_t i = 0; i < contributions.size(); ++i)
        reconcile(m_type.attributes[i], contributions[i], builder, notices);
    if (!m_type.hasMeasure(m_type.defaultMeasure))
        m_type.defaultMeasure = eventCountMeasure;
    return std::move(m_type);
}

} // namespace emberglass
