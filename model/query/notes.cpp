#include "query/notes.h"

#include "base/tr.h"
#include "filter/editing.h"
#include "query/caveats.h"

namespace emberglass {
namespace {

bool anyEventHas(const EventType& type, size_t column)
{
    return std::ranges::any_of(type.blocks, [&](const EventBlock& block) {
        const Values* values = block.column(column).values.get();
        return values
            && (values->absent.size() < values->cells.size()
                || std::ranges::find(values->absent, false) != values->absent.end());
    });
}

/// The first transform after which no stack of the selection is left.
QString emptyingTransform(const Result& result, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    Shape shape = result.view.shape;
    shape.transforms.clear();
    for (const Transform& transform : result.view.shape.transforms) {
        shape.transforms.push_back(transform);
        Labels labels;
        const StackShaper shaper(*side.profile, shape, result.shaped->names(), labels, stop);
        Buffer<uint32_t> frames;
        bool anyLeft = false;
        for (size_t bucket = 0; bucket < side.bucketWeights.size() && !anyLeft; ++bucket)
            anyLeft = side.bucketWeights[bucket] != 0 && shaper.apply(side.buckets().all[bucket].stack, frames);
        if (!anyLeft)
            return transform.description();
    }
    return {};
}

/// The first condition after which no event is left. Each is tested once, however many there are.
QString emptyingCondition(const WeighedEvents& side, const std::stop_token& stop)
{
    std::shared_ptr<EventMask> left;
    for (const QString& condition : conditionsOf(side.choice.where)) {
        const EventMaskPtr passing = selectWhere(*side.profile, *side.type, condition, stop);
        if (passing && !left)
            left = std::make_shared<EventMask>(*passing);
        for (size_t block = 0; passing && block < left->size(); ++block)
            std::ranges::transform(left->edit(block), (*passing)[block], left->edit(block).begin(), std::bit_and());
        if (countSelected(*side.type, left) == 0)
            return condition;
    }
    return side.choice.where;
}

QString whyEmpty(const Result& result, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    if (side.type->eventCount == 0)
        return Tr::tr("The profile has no events of this type.");
    if (countSelected(*side.type, side.whereMask) == 0)
        return Tr::tr("No event is left after: %1").arg(emptyingCondition(side, stop));
    if (countSelected(*side.type, side.rangeMask) == 0)
        return Tr::tr("No event is left after: %1").arg(describeRange(side.choice.range));
    if (countSelected(*side.type, side.mask) == 0 && side.measure.meaning.isOfSnapshots())
        return Tr::tr("The latest snapshot holds none of the selected events.");
    const bool anyWeight = std::ranges::any_of(side.bucketWeights, [](int64_t weight) { return weight != 0; });
    if (const QString transform = anyWeight ? emptyingTransform(result, stop) : QString(); !transform.isEmpty())
        return Tr::tr("No event is left after: %1").arg(transform);
    return Tr::tr("The selected events weigh nothing by “%1”.").arg(toQString(side.measure.name));
}

} // namespace

QStringList notesOn(const Result& result, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    QStringList notes;
    if (result.scale().magnitude.value == 0)
        notes << whyEmpty(result, stop);
    if (side.choice.range.isSet() && side.type->untimedCount > 0)
        notes << Tr::tr("Events with no time fall outside every time range: %L1 of this type.")
                     .arg(side.type->untimedCount);

    std::vector<std::string> keys = keysIn(side.choice.where);
    if (std::ranges::find(keys, side.measure.name) == keys.end())
        keys.insert(keys.begin(), side.measure.name);
    for (const std::string& key : keys) {
        const std::optional<size_t> column = side.type->findAttribute(key);
        if (column && side.type->eventCount > 0 && !anyEventHas(*side.type, *column))
            notes << Tr::tr("No event has a value for “%1”. %2")
                         .arg(toQString(key), toQString(side.type->attributes[*column].description))
                         .trimmed();
    }
    return notes + caveatsOn(result);
}

QStringList describeChoice(const EventChoice& choice)
{
    QStringList steps = conditionsOf(choice.where);
    if (choice.range.isSet())
        steps << describeRange(choice.range);
    return steps;
}

QStringList noticesOf(const Result& result)
{
    QStringList texts;
    for (const Notice& notice : result.profile().notices)
        texts << notice.toString();
    if (const ProfilePtr& baseline = result.sides.back()->profile; baseline != result.events().profile) {
        for (const Notice& notice : baseline->notices)
            texts << Tr::tr("In the baseline: %1").arg(notice.toString());
    }
    return texts + result.notes;
}

} // namespace emberglass
