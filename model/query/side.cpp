#include "query/side.h"

#include "profile/decimal.h"
#include "profile/error.h"
#include "profile/parallel.h"
#include "query/names.h"

namespace emberglass {
namespace {

void sumByBucket(Side& side, const std::stop_token& stop)
{
    struct alignas(64) Sums {
        Buffer<int64_t> byBucket;
        Int128 selected = 0;
        Int128 whole = 0;
    };
    std::vector<Sums> workers(workerCount());
    const std::vector<EventRun> runs = eventRuns(side, side.mask);
    parallelFor(runs.size(), stop, [&](size_t index, size_t worker) {
        Sums& sums = workers[worker];
        sums.byBucket.resize(side.buckets->all.size(), 0);
        const EventRun run = runs[index];
        Int128 selected = 0;
        Int128 whole = 0;
        auto* byBucket = reinterpret_cast<uint64_t*>(sums.byBucket.data()); // May wrap until the check below.
        for (size_t row = run.begin; row < run.end; ++row) {
            const int64_t weight = run.weight(row);
            const uint64_t magnitude = weight < 0 ? -uint64_t(weight) : weight;
            const uint64_t keep = -uint64_t(run.isSelected(row));
            byBucket[run.buckets[row]] += weight & keep;
            selected += magnitude & keep;
            whole += magnitude;
        }
        sums.selected += selected;
        sums.whole += whole;
    });
    Int128 selected = 0;
    side.bucketWeights.assign(side.buckets->all.size(), 0);
    for (const Sums& sums : workers) {
        selected += sums.selected;
        if (selected > std::numeric_limits<int64_t>::max())
            throwSumTooLarge(side.measure.name);
        side.wholeMagnitude += double(sums.whole);
        std::ranges::transform(sums.byBucket, side.bucketWeights, side.bucketWeights.begin(), std::plus());
    }
}

} // namespace

void throwSumTooLarge(const std::string& measure)
{
    throw Error(Tr::tr("The weights of “%1” add up to more than the limit of 2^63. Choose another measure, or filter.")
                    .arg(toQString(measure)));
}

std::vector<EventRun> eventRuns(const Side& side, const EventMaskPtr& mask)
{
    constexpr size_t runSize = 1 << 18;
    static constexpr std::array<int64_t, 2> nothingOrOne = {0, 1};
    std::vector<EventRun> runs;
    for (uint32_t index = 0; index < side.type->blocks.size(); ++index) {
        const EventBlock& block = side.type->blocks[index];
        EventRun run = {.block = &block,
                        .blockIndex = index,
                        .buckets = side.buckets->ofEvents[index]->data(),
                        .selected = mask ? (*mask)[index].data() : nullptr,
                        .weights = &nothingOrOne[!side.measure.column]};
        if (const Column* column = side.measure.column ? &block.columns[*side.measure.column] : nullptr;
            column && column->values) {
            run.weights = column->values->asWeights().data();
            run.weightCodes = column->codes ? column->codes->data() : nullptr;
            run.weightStride = column->hasSlotPerRow();
        }
        for (; run.end < block.size(); runs.push_back(run)) {
            run.begin = run.end;
            run.end = std::min(block.size(), run.end + runSize);
        }
    }
    return runs;
}

const EventType& resolveType(const Profile& profile, const std::string& name)
{
    if (profile.types.empty())
        throw Error(Tr::tr("The profile has no events."));
    if (const EventType* type = name.empty() ? &profile.types.front() : profile.findType(name))
        return *type;
    std::vector<std::string> names;
    std::ranges::transform(profile.types, std::back_inserter(names), &EventType::name);
    throw UsageError(Tr::tr("There is no event type “%1”. %2").arg(toQString(name), suggestionFor(name, names)));
}

Measure resolveMeasure(const EventType& type, const std::string& name)
{
    const std::string& wanted = name.empty() ? type.defaultMeasure : name;
    if (wanted == eventCountMeasure)
        return {wanted};
    const std::optional<size_t> column = type.findAttribute(wanted);
    if (!column || !type.attributes[*column].isMeasure)
        throw UsageError(Tr::tr("%1 has no measure “%2”. %3")
                             .arg(toQString(type.name), toQString(wanted), suggestionFor(wanted, type.measures())));
    return {wanted, type.attributes[*column].unit, type.attributes[*column].scale, column};
}

std::shared_ptr<const Side> weighSelection(const ProfilePtr& profile, const Selection& selection,
                                           const std::vector<std::string>& groupBy,
                                           const std::shared_ptr<const Side>& previous, const std::stop_token& stop)
{
    auto side = std::make_shared<Side>();
    side->profile = profile;
    side->type = &resolveType(*profile, selection.type);
    side->measure = resolveMeasure(*side->type, selection.measure);
    side->selection = {side->type->name, side->measure.name, selection.where, selection.range};

    const bool sameType = previous && previous->type == side->type;
    const bool sameBuckets = sameType && previous->buckets->groupBy == groupBy;
    const bool sameWhere = sameType && previous->selection.where == selection.where;
    if (sameBuckets && previous->selection == side->selection)
        return previous;
    side->whereMask = sameWhere ? previous->whereMask : selectWhere(*profile, *side->type, selection.where, stop);
    side->mask = sameWhere && previous->selection.range == selection.range
        ? previous->mask
        : selectRange(*side->type, side->whereMask, selection.range, stop);
    side->buckets = sameBuckets
        ? previous->buckets
        : std::make_shared<const Buckets>(sortIntoBuckets(*profile, *side->type, groupBy, stop));
    sumByBucket(*side, stop);
    return side;
}

} // namespace emberglass
