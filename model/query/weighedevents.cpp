#include "query/weighedevents.h"

#include "base/decimal.h"
#include "base/error.h"
#include "base/parallel.h"
#include "base/suggestion.h"
#include "base/units.h"
#include "filter/editing.h"
#include "query/moments.h"

namespace emberglass {
namespace {

std::vector<EventRun> runsWeighedBy(const Measure& measure, const WeighedEvents& side, const EventMaskPtr& mask,
                                    size_t firstBlock)
{
    constexpr size_t runSize = 1 << 18;
    static constexpr std::array<int64_t, 2> nothingOrOne = {0, 1};
    const std::optional<size_t> length = side.type->findLength();
    const TimeRange& range = side.choice.range;
    std::vector<EventRun> runs;
    for (auto index = uint32_t(firstBlock); index < side.type->blocks.size(); ++index) {
        if (mask && (*mask)[index].empty())
            continue;
        const EventBlock& block = side.type->blocks[index];
        EventRun run = {.block = &block,
                        .blockIndex = index,
                        .buckets = side.sorted.ofEvents[index]->data(),
                        .selected = mask ? (*mask)[index].data() : nullptr,
                        .weights = &nothingOrOne[!measure.column]};
        if (const Column* column = measure.column ? &block.column(*measure.column) : nullptr;
            column && column->values) {
            run.weights = column->values->asWeights().data();
            run.weightCodes = column->codes ? column->codes->data() : nullptr;
            run.weightStride = column->hasSlotPerRow();
        }
        if (length && block.column(*length).values && !measure.meaning.isOfMoments()) {
            run.lengths = &block.column(*length);
            run.isSpread = measure.column.has_value();
            run.isCut = range.isSet();
            run.from = range.from.value_or(run.from);
            run.to = range.to.value_or(run.to);
        }
        for (; run.end < block.size(); runs.push_back(run)) {
            run.begin = run.end;
            run.end = std::min(block.size(), run.end + runSize);
        }
    }
    return runs;
}

struct alignas(64) BucketSums {
    Buffer<int64_t> byBucket;
    Int128 selected = 0; ///< Of absolute weights. If it passes 2^63, the others have wrapped.
    Int128 whole = 0;
};

/// Adds the blocks from `firstBlock` on to the sums that are known.
BucketSums sumByBucket(const Measure& measure, const WeighedEvents& side, BucketSums known, size_t firstBlock,
                       const std::stop_token& stop)
{
    std::vector<BucketSums> workers(workerCount());
    workers[0] = std::move(known);
    const std::vector<EventRun> runs = runsWeighedBy(measure, side, side.mask, firstBlock);
    parallelFor(runs.size(), stop, [&](size_t index, size_t worker) {
        BucketSums& sums = workers[worker];
        sums.byBucket.resize(side.buckets().all.size(), 0);
        const EventRun run = runs[index];
        Int128 selected = 0;
        Int128 whole = 0;
        const bool isCut = run.isCut;
        const auto magnitudeOf = [](int64_t weight) { return weight < 0 ? -uint64_t(weight) : uint64_t(weight); };
        auto* byBucket = reinterpret_cast<uint64_t*>(sums.byBucket.data());
        for (size_t row = run.begin; row < run.end; ++row) {
            int64_t weight = run.wholeWeight(row);
            whole += magnitudeOf(weight);
            if (isCut && run.isSelected(row))
                weight = run.weight(row);
            const uint64_t keep = -uint64_t(run.isSelected(row));
            byBucket[run.buckets[row]] += weight & keep;
            selected += magnitudeOf(weight) & keep;
        }
        sums.selected += selected;
        sums.whole += whole;
    });
    BucketSums all = std::move(workers[0]);
    all.byBucket.resize(side.buckets().all.size(), 0);
    for (const BucketSums& sums : std::span(workers).subspan(1)) {
        all.selected += sums.selected;
        all.whole += sums.whole;
        std::ranges::transform(sums.byBucket, all.byBucket, all.byBucket.begin(), std::plus<uint64_t>());
    }
    return all;
}

/// `earlier` has the sums of the first blocks, or is null.
void weigh(WeighedEvents& side, const WeighedEvents* earlier, const std::stop_token& stop)
{
    constexpr int64_t greatest = std::numeric_limits<int64_t>::max();
    const size_t knownBlocks = earlier ? earlier->type->blocks.size() : 0;
    BucketSums weights = earlier ? BucketSums{earlier->bucketWeights, earlier->magnitude} : BucketSums();
    weights = sumByBucket(side.measure, side, std::move(weights), knownBlocks, stop);
    if (weights.selected > greatest)
        throwSumTooLarge(side.measure.name);
    side.bucketWeights = std::move(weights.byBucket);
    side.magnitude = int64_t(weights.selected);
    if (!side.measure.meaning.isOfMoments())
        side.wholeMagnitude = double(weights.whole) + (earlier ? earlier->wholeMagnitude : 0);

    if (!side.type->hasMeasure(side.measure.meaning.samples))
        return;
    const Measure count = resolveMeasure(*side.type, side.measure.meaning.samples);
    const bool knowsSamples = earlier && !earlier->bucketSamples.empty();
    BucketSums samples = knowsSamples ? BucketSums{earlier->bucketSamples, earlier->sampleCount} : BucketSums();
    samples = sumByBucket(count, side, std::move(samples), knowsSamples ? knownBlocks : 0, stop);
    if (samples.selected <= greatest && count.scale == 0) {
        side.bucketSamples = std::move(samples.byBucket);
        side.sampleCount = int64_t(samples.selected);
    }
}

} // namespace

QString Measure::text(double weight) const
{
    return formatQuantity(weight / double(powerOfTen(scale)), unit);
}

void throwSumTooLarge(const std::string& measure)
{
    throw Error(Tr::tr("The weights of “%1” add up to more than the limit of 2^63. Choose another measure, or filter.")
                    .arg(toQString(measure)));
}

std::vector<EventRun> eventRuns(const WeighedEvents& side, const EventMaskPtr& mask)
{
    return runsWeighedBy(side.measure, side, mask, 0);
}

const EventType& resolveType(const Profile& profile, const EventChoice& choice)
{
    if (!choice.type.empty())
        return resolveType(profile, choice.type);
    const std::vector<std::string> keys = profile.landmarks.empty() ? std::vector<std::string>() : keysIn(choice.where);
    for (const Landmark& landmark : profile.landmarks) {
        if (std::ranges::find(keys, landmark.key) != keys.end())
            return resolveType(profile, landmark.type);
    }
    const auto found = std::ranges::find_if(
        profile.types, [&](const EventType& type) { return type.eventCount > 0 && type.hasMeasure(choice.measure); });
    return found == profile.types.end() ? resolveType(profile, choice.type) : *found;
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
        return {.name = wanted, .meaning = type.eventMeaning};
    const std::optional<size_t> column = type.findAttribute(wanted);
    if (!column || !type.attributes[*column].isMeasure)
        throw UsageError(Tr::tr("%1 has no measure “%2”. %3")
                             .arg(toQString(type.name), toQString(wanted), suggestionFor(wanted, type.measures())));
    const Attribute& attribute = type.attributes[*column];
    return {wanted, attribute.unit, attribute.scale, column, attribute.meaning};
}

std::shared_ptr<const WeighedEvents> weighEvents(const ProfilePtr& profile, const EventChoice& choice,
                                                 const Grouping& grouping,
                                                 const std::shared_ptr<const WeighedEvents>& previous,
                                                 const std::stop_token& stop)
{
    auto side = std::make_shared<WeighedEvents>();
    side->profile = profile;
    side->type = &resolveType(*profile, choice);
    side->measure = resolveMeasure(*side->type, choice.measure);
    if (grouping.keepsEveryReading && side->measure.meaning.kind == MeasureKind::Level)
        side->measure.meaning.kind = MeasureKind::Amount;
    side->choice = {side->type->name, side->measure.name, choice.where, choice.range};

    const EventType& type = *side->type;
    const bool sameEvents
        = previous && previous->type->lineage == type.lineage && previous->type->blocks.size() <= type.blocks.size();
    const bool sameGroups = sameEvents && previous->buckets().groupBy == grouping.keys;
    const bool sameWhere = sameEvents && previous->choice.where == choice.where;
    const bool sameRange = sameWhere && previous->choice.range == choice.range;
    const bool sameSums
        = sameGroups && previous->choice == side->choice && previous->measure.meaning == side->measure.meaning;
    if (sameSums && previous->profile == profile)
        return previous;

    side->whereMask = selectWhere(*profile, type, choice.where, stop, sameWhere ? previous->whereMask : nullptr);
    side->rangeMask = selectRange(type, side->whereMask, choice.range, stop, sameRange ? previous->rangeMask : nullptr);
    side->sorted = sortIntoBuckets(*profile, type, grouping.keys, stop, sameGroups ? previous->sorted : SortedEvents());
    side->mask = keepLatest(*side, choice, side->rangeMask, {grouping.keys}, sameSums ? previous->mask : nullptr);
    // A new snapshot or reading takes the place of an earlier one, so those sums cannot just be added to.
    weigh(*side, sameSums && !side->measure.meaning.isOfMoments() ? previous.get() : nullptr, stop);
    return side;
}

} // namespace emberglass
