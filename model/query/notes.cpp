#include "query/notes.h"

#include "query/filter.h"
#include "query/filtertext.h"

namespace emberglass {
namespace {

void collectKeys(const Condition& condition, std::vector<std::string>& keys)
{
    if (!condition.key.empty() && std::ranges::find(keys, condition.key) == keys.end())
        keys.push_back(condition.key);
    for (const Condition& operand : condition.operands)
        collectKeys(operand, keys);
}

bool anyEventHas(const EventType& type, size_t column)
{
    return std::ranges::any_of(type.blocks, [&](const EventBlock& block) {
        const Values* values = block.columns[column].values.get();
        return values
            && (values->absent.size() < values->cells.size()
                || std::ranges::find(values->absent, false) != values->absent.end());
    });
}

/// The first transform after which no stack of the selection is left.
QString emptyingTransform(const Result& result, const std::stop_token& stop)
{
    const Side& side = result.side();
    Shape shape = result.view.shape;
    shape.transforms.clear();
    for (const Transform& transform : result.view.shape.transforms) {
        shape.transforms.push_back(transform);
        Labels labels;
        const StackShaper shaper(*side.profile, shape,
                                 nameMatchingBetween(*side.profile, *result.sides.back()->profile), labels, stop);
        Buffer<uint32_t> frames;
        bool anyLeft = false;
        for (size_t bucket = 0; bucket < side.bucketWeights.size() && !anyLeft; ++bucket)
            anyLeft = side.bucketWeights[bucket] != 0 && shaper.apply(side.buckets->all[bucket].stack, frames);
        if (!anyLeft)
            return transform.description();
    }
    return {};
}

QString whyEmpty(const Result& result, const std::stop_token& stop)
{
    const Side& side = result.side();
    if (side.type->eventCount == 0)
        return Tr::tr("The profile has no events of this type.");
    QStringList applied;
    for (const QString& condition :
         countSelected(*side.type, side.whereMask) == 0 ? conditionsOf(side.selection.where) : QStringList()) {
        applied << condition;
        if (countSelected(*side.type, selectWhere(*side.profile, *side.type, joinConditions(applied), stop)) == 0)
            return Tr::tr("No event is left after: %1").arg(condition);
    }
    if (countSelected(*side.type, side.mask) == 0)
        return Tr::tr("No event is left after: %1").arg(describeRange(side.selection.range));
    const bool anyWeight = std::ranges::any_of(side.bucketWeights, [](int64_t weight) { return weight != 0; });
    if (const QString transform = anyWeight ? emptyingTransform(result, stop) : QString(); !transform.isEmpty())
        return Tr::tr("No event is left after: %1").arg(transform);
    return Tr::tr("The selected events weigh nothing by “%1”.").arg(toQString(side.measure.name));
}

} // namespace

QStringList notesOn(const Result& result, const std::stop_token& stop)
{
    const Side& side = result.side();
    QStringList notes;
    if (result.scale().magnitude.value == 0)
        notes << whyEmpty(result, stop);
    if (side.selection.range.isSet() && side.type->untimedCount > 0)
        notes << Tr::tr("Events with no time fall outside every time range: %L1 of this type.")
                     .arg(side.type->untimedCount);

    std::vector<std::string> keys = {side.measure.name};
    collectKeys(parseFilter(side.selection.where), keys);
    for (const std::string& key : keys) {
        const std::optional<size_t> column = side.type->findAttribute(key);
        if (column && side.type->eventCount > 0 && !anyEventHas(*side.type, *column))
            notes << Tr::tr("No event has a value for “%1”. %2")
                         .arg(toQString(key), toQString(side.type->attributes[*column].description))
                         .trimmed();
    }
    return notes;
}

QStringList describeSelection(const Selection& selection)
{
    QStringList steps = conditionsOf(selection.where);
    if (selection.range.isSet())
        steps << describeRange(selection.range);
    return steps;
}

QStringList noticesOf(const Result& result)
{
    QStringList texts;
    for (const Notice& notice : result.profile().notices)
        texts << notice.toString();
    if (const ProfilePtr& baseline = result.sides.back()->profile; baseline != result.side().profile) {
        for (const Notice& notice : baseline->notices)
            texts << Tr::tr("In the baseline: %1").arg(notice.toString());
    }
    return texts + result.notes;
}

} // namespace emberglass
