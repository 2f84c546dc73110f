#include "profile/merge.h"

#include "profile/error.h"
#include "profile/parallel.h"
#include "profile/units.h"
#include "profile/widening.h"

#include <cmath>

namespace emberglass {
namespace {

/// One block's column, and how its reader described it.
struct Contribution {
    const Attribute* attribute;
    Column* column;
};

std::optional<int64_t> earliestTime(const Recording& recording)
{
    std::optional<int64_t> earliest;
    for (const EventType& type : recording.types) {
        if (type.eventCount > type.untimedCount)
            earliest = std::min(earliest.value_or(type.firstTime), type.firstTime);
    }
    return earliest;
}

/// Counts the events of a type of one block. The times are still those of the file's clock.
void summarizePart(EventType& part)
{
    if (part.blocks.empty() || !part.blocks[0].stacks)
        part.setEvents({});
    const EventBlock& block = part.blocks[0];
    part.eventCount = part.untimedCount = block.size();
    part.hasStacks = std::ranges::any_of(*block.stacks, [](StackId stack) { return stack != 0; });
    if (!block.times)
        return;
    size_t untimed = 0;
    int64_t first = std::numeric_limits<int64_t>::max();
    int64_t last = noTime;
    for (const int64_t time : *block.times) {
        untimed += time == noTime;
        first = time == noTime ? first : std::min(first, time);
        last = std::max(last, time);
    }
    part.untimedCount = untimed;
    part.firstTime = first;
    part.lastTime = last;
}

/// Files with dates keep their distance. The others start together with the profile.
void alignClocks(std::vector<Recording>& recordings, Profile& profile)
{
    for (Recording& recording : recordings) {
        Origin& origin = recording.origin;
        const std::optional<int64_t> earliest = earliestTime(recording);
        if (!earliest)
            origin.clock = Clock::Absent;
        origin.start = origin.start ? origin.start : earliest;
        if (origin.clock == Clock::Date)
            profile.startDate = std::min(profile.startDate.value_or(*origin.start), *origin.start);
    }
    for (Recording& recording : recordings) {
        const int64_t zero
            = recording.origin.clock == Clock::Date ? *profile.startDate : recording.origin.start.value_or(0);
        for (EventType& part : recording.types) {
            part.blocks[0].timeOrigin = zero;
            part.firstTime = saturated(Int128(part.firstTime) - zero);
            part.lastTime = saturated(Int128(part.lastTime) - zero);
        }
    }
}

void addFileAttribute(Recording& recording, ProfileBuilder& builder)
{
    const Column name = Column::constant(builder.string(recording.origin.name.toStdString()));
    const Attribute file = {.key = "file",
                            .kind = ValueKind::Text,
                            .description = Tr::tr("The file that the event was read from").toStdString()};
    for (EventType& part : recording.types) {
        if (part.eventCount > 0 && !part.findAttribute(file.key))
            part.addColumn(file, name);
    }
}

bool unitsClash(const Attribute& known, const Attribute& added)
{
    return isNumeric(known.kind) && isNumeric(added.kind) && !sameUnit(known.unit, added.unit);
}

std::string withUnit(const std::string& name, const std::string& unit)
{
    return name + ':' + (unit.empty() ? "count" : unit);
}

/// The parts that make up one event type.
class TypeMerger {
public:
    /// The measure of `part` that has another unit here, which keeps the part out of this type.
    [[nodiscard]] const Attribute* clashingMeasure(const EventType& part) const
    {
        for (const Attribute& attribute : part.attributes) {
            const auto known = m_positions.find(attribute.key);
            if (attribute.isMeasure && known != m_positions.end() && m_type.attributes[known->second].isMeasure
                && unitsClash(m_type.attributes[known->second], attribute))
                return &attribute;
        }
        return nullptr;
    }

    void add(const std::string& name, EventType& part)
    {
        if (m_type.name.empty() || (m_type.eventCount == 0 && (part.eventCount > 0 || m_type.attributes.empty()))) {
            m_type.name = name;
            m_type.label = part.label;
            m_type.description = part.description;
            m_type.defaultMeasure = part.defaultMeasure;
            m_type.interest = part.interest;
        }
        if (part.hasTimes()) {
            m_type.firstTime = m_type.hasTimes() ? std::min(m_type.firstTime, part.firstTime) : part.firstTime;
            m_type.lastTime = m_type.hasTimes() ? std::max(m_type.lastTime, part.lastTime) : part.lastTime;
        }
        m_type.eventCount += part.eventCount;
        m_type.untimedCount += part.untimedCount;
        m_type.hasStacks |= part.hasStacks;
        std::vector<size_t> positions;
        positions.reserve(part.attributes.size());
        for (const Attribute& attribute : part.attributes)
            positions.push_back(positionOf(attribute));
        if (part.eventCount > 0)
            m_parts.emplace_back(&part, std::move(positions));
    }

    EventType finish(ProfileBuilder& builder, Notices& notices)
    {
        builder.countItems(m_parts.size() * m_type.attributes.size());
        std::vector<std::vector<Contribution>> contributions(m_type.attributes.size());
        m_type.blocks.reserve(m_parts.size());
        for (const auto& [part, positions] : m_parts) {
            EventBlock& block = m_type.blocks.emplace_back(std::move(part->blocks[0]));
            const std::vector<Column> columns
                = std::exchange(block.columns, std::vector<Column>(m_type.attributes.size()));
            for (size_t i = 0; i < columns.size(); ++i) {
                block.columns[positions[i]] = columns[i];
                if (columns[i].values)
                    contributions[positions[i]].push_back({&part->attributes[i], &block.columns[positions[i]]});
            }
        }
        for (size_t i = 0; i < contributions.size(); ++i)
            reconcile(m_type.attributes[i], contributions[i], builder, notices);
        const std::vector<std::string> measures = m_type.measures();
        if (std::ranges::find(measures, m_type.defaultMeasure) == measures.end())
            m_type.defaultMeasure = eventCountMeasure;
        return std::move(m_type);
    }

private:
    size_t positionOf(Attribute attribute)
    {
        if (const auto known = m_positions.find(attribute.key); known != m_positions.end()) {
            if (!attribute.unit.empty() && !m_type.attributes[known->second].unit.empty()
                && unitsClash(m_type.attributes[known->second], attribute))
                attribute.key = withUnit(attribute.key, attribute.unit);
        }
        const auto [entry, isNew] = m_positions.try_emplace(attribute.key, m_type.attributes.size());
        if (isNew)
            m_type.attributes.push_back(std::move(attribute));
        else
            m_type.attributes[entry->second].isMeasure |= attribute.isMeasure;
        checkAttributeCount(m_type.attributes.size());
        return entry->second;
    }

    /// NaN and the infinities weigh nothing. What is too large to hold saturates, so that summing it is refused.
    static Decimal weightAt(const Contribution& from, size_t slot)
    {
        const Cell cell = from.column->values->asWeights()[slot];
        if (from.attribute->kind != ValueKind::Double)
            return {cell, from.attribute->scale};
        const double number = from.attribute->toDouble(cell);
        return std::isfinite(number) ? toDecimal(number).value_or(Decimal{std::numeric_limits<int64_t>::max()})
                                     : Decimal();
    }

    static void reconcile(Attribute& merged, const std::vector<Contribution>& contributions, ProfileBuilder& builder,
                          Notices& notices)
    {
        if (contributions.empty())
            return;
        merged.kind = contributions[0].attribute->kind;
        merged.scale = contributions[0].attribute->scale;
        const bool alike = std::ranges::all_of(contributions, [&](const Contribution& from) {
            return from.attribute->kind == merged.kind && from.attribute->scale == merged.scale;
        });
        if (!alike) {
            KindSurvey kinds;
            for (const Contribution& from : contributions) {
                for (const Cell cell : from.column->values->cells)
                    kinds.add({from.attribute->kind, cell});
            }
            merged.kind = kinds.commonKind();
        }
        merged.isMeasure &= isNumeric(merged.kind);
        if (alike && (!merged.isMeasure || merged.kind != ValueKind::Double))
            return;

        ScaleSurvey scales;
        for (const Contribution& from : contributions) {
            for (size_t slot = 0; merged.isMeasure && slot < from.column->values->cells.size(); ++slot)
                scales.add(weightAt(from, slot));
        }
        merged.scale = scales.scale();
        bool losesDigits = false;
        for (const Contribution& from : contributions) {
            Values values = converted(from, merged, builder);
            losesDigits |= scales.needsRounding() && !keepsPrecision(from, values.weights, merged.scale);
            from.column->values = std::make_shared<const Values>(std::move(values));
        }
        if (losesDigits)
            notices.add(roundingNotice(merged.key, merged.scale));
    }

    /// The last digits of a double are those of its binary form, and not worth a notice.
    static bool keepsPrecision(const Contribution& from, const Buffer<int64_t>& weights, int scale)
    {
        constexpr int64_t enoughDigits = 1'000'000;
        for (size_t slot = 0; slot < weights.size(); ++slot) {
            if (from.attribute->kind == ValueKind::Double && std::abs(weights[slot]) >= enoughDigits)
                continue;
            if (const Decimal exact = weightAt(from, slot); exact.rounded || exact.scale > scale)
                return false;
        }
        return true;
    }

    static Values converted(const Contribution& from, const Attribute& to, ProfileBuilder& builder)
    {
        Values values = *from.column->values;
        values.weights.resize(to.isMeasure ? values.cells.size() : 0);
        for (size_t slot = 0; slot < values.cells.size(); ++slot) {
            Cell& cell = values.cells[slot];
            if (to.isMeasure)
                values.weights[slot] = saturated(rescaled(weightAt(from, slot), to.scale));
            if (to.kind == ValueKind::Signed && to.scale != from.attribute->scale)
                cell = saturated(rescaled({cell, from.attribute->scale}, to.scale));
            else if (values.has(slot))
                cell = widened(cell, *from.attribute, to.kind, builder);
        }
        return values;
    }

    EventType m_type;
    HashMap<std::string, size_t> m_positions;
    std::vector<std::pair<EventType*, std::vector<size_t>>> m_parts;
};

std::vector<TypeMerger> groupByName(std::vector<Recording>& recordings)
{
    std::vector<TypeMerger> mergers;
    HashMap<std::string, size_t> positions;
    for (Recording& recording : recordings) {
        for (EventType& part : recording.types) {
            for (std::string name = part.name.empty() ? "sample" : part.name;;) {
                const auto [entry, isNew] = positions.try_emplace(name, mergers.size());
                TypeMerger& merger = isNew ? mergers.emplace_back() : mergers[entry->second];
                const Attribute* clash = merger.clashingMeasure(part);
                if (!clash) {
                    merger.add(name, part);
                    break;
                }
                name = withUnit(name, clash->unit);
            }
        }
    }
    return mergers;
}

} // namespace

void mergeRecordings(std::vector<Recording> recordings, ProfileBuilder& builder, Profile& profile)
{
    std::vector<EventType*> parts;
    for (Recording& recording : recordings) {
        for (EventType& part : recording.types)
            parts.push_back(&part);
    }
    parallelFor(parts.size(), {}, [&](size_t part, size_t) { summarizePart(*parts[part]); });
    alignClocks(recordings, profile);

    for (Recording& recording : recordings) {
        if (recordings.size() > 1)
            addFileAttribute(recording, builder);
        profile.origins.push_back(recording.origin);
        profile.sources.insert(profile.sources.end(), recording.sources.begin(), recording.sources.end());
        for (Notice notice : recording.notices.all()) {
            notice.file = recording.origin.name;
            profile.notices.push_back(std::move(notice));
        }
    }

    Notices notices;
    for (TypeMerger& merger : groupByName(recordings))
        profile.types.push_back(merger.finish(builder, notices));
    profile.notices.insert(profile.notices.end(), notices.all().begin(), notices.all().end());
    std::ranges::stable_sort(profile.types, std::greater(), [](const EventType& type) {
        return std::tuple(type.eventCount > 0, type.hasStacks, type.interest, type.interest > 0 ? 0 : type.eventCount);
    });
}

} // namespace emberglass
