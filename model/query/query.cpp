#include "query/query.h"

#include "base/units.h"
#include "filter/editing.h"
#include "filter/syntax.h"
#include "profile/standardtypes.h"
#include "query/notes.h"
#include "query/sampling.h"

namespace emberglass {
namespace {

/// A measure that was not named gives way to its count of samples, where the other side has only a count.
std::string countBehind(const Measure& measure, const Measure& other)
{
    const bool needsCount = !commonUnit(measure.unit, other.unit) && unitNamed(other.unit).dimension == Dimension::None;
    return needsCount && !measure.meaning.samples.empty() ? measure.meaning.samples : measure.name;
}

void checkComparable(const WeighedEvents& after, const WeighedEvents& before, bool wasNamed)
{
    const auto describe = [](const WeighedEvents& side) {
        return QStringLiteral("%1 (%2, %3)")
            .arg(toQString(side.type->name), toQString(side.measure.name),
                 side.measure.unit.empty() ? Tr::tr("a count") : toQString(side.measure.unit));
    };
    if (!commonUnit(after.measure.unit, before.measure.unit))
        throw UsageError(Tr::tr("%1 cannot be compared with the baseline's %2, because their units differ.")
                             .arg(describe(after), describe(before)));
    if (!wasNamed && measureDifferentThings(after, before))
        throw UsageError(Tr::tr("%1 and the baseline's %2 measure different things. To compare them all the same, name "
                                "the baseline's type or measure.")
                             .arg(describe(after), describe(before)));
}

template <typename Work>
auto blamingBaseline(const Work& work)
{
    try {
        return work();
    } catch (const UsageError& failure) {
        throw UsageError(Tr::tr("In the baseline: %1").arg(failure.message()));
    }
}

/// The selection and the baseline, with their types and measures filled in.
std::pair<EventChoice, std::optional<EventChoice>> resolveChoices(const Query& query, const Profile& other)
{
    const View& view = query.view;
    const EventType& type = resolveType(*query.profile, view.choice);
    const Measure measure = resolveMeasure(type, view.choice.measure);
    EventChoice choice = {type.name, measure.name, view.choice.where, view.choice.range};
    if (!view.baseline)
        return {choice, {}};
    return blamingBaseline([&]() -> std::pair<EventChoice, std::optional<EventChoice>> {
        EventChoice baseline = completedBaseline(*view.baseline, other, type, measure.name);
        const EventType& otherType = resolveType(other, baseline);
        const Measure otherMeasure = resolveMeasure(otherType, baseline.measure);
        baseline.type = otherType.name;
        if (view.choice.measure.empty())
            choice.measure = countBehind(measure, otherMeasure);
        if (view.baseline->measure.empty())
            baseline.measure = countBehind(otherMeasure, measure);
        return {choice, baseline};
    });
}

Sides weighSides(const Query& query, Result& result, const Result* previous, const std::stop_token& stop)
{
    const View& view = query.view;
    const ProfilePtr& other = view.baseline && query.baselineProfile ? query.baselineProfile : query.profile;
    EventChoice& choice = result.view.choice;
    std::optional<EventChoice> baseline;
    std::tie(choice, baseline) = resolveChoices(query, *other);

    EventChoice after = choice;
    const EventType& type = resolveType(*query.profile, choice.type);
    if (const std::optional<size_t> column = type.findAttribute(choice.measure);
        column && query.splitsDifferences && !baseline && !type.attributes[*column].before.empty()) {
        baseline = EventChoice{type.name, type.attributes[*column].before, choice.where, choice.range};
        after.measure = type.attributes[*column].after;
    }
    const Grouping grouping = {view.shape.groupBy, query.keepsEveryReading};
    Sides sides = {weighEvents(query.profile, after, grouping, previous ? previous->sides.front() : nullptr, stop)};
    if (!baseline)
        return sides;
    const bool hadBaseline = previous && previous->sides.size() == 2
        && previous->sides[1]->type->lineage == resolveType(*other, baseline->type).lineage
        && previous->view.shape.groupBy == view.shape.groupBy;
    sides.push_back(blamingBaseline(
        [&] { return weighEvents(other, *baseline, grouping, hadBaseline ? previous->sides[1] : sides[0], stop); }));
    checkComparable(*sides[0], *sides[1],
                    !view.baseline || !view.baseline->type.empty() || !view.baseline->measure.empty());
    return sides;
}

int commonDecimals(const Sides& sides)
{
    return std::max(sides.front()->measure.scale, sides.back()->measure.scale);
}

std::string commonUnitOf(const Sides& sides)
{
    return commonUnit(sides.front()->measure.unit, sides.back()->measure.unit).value_or("");
}

/// From each side's weights to those of the trees.
std::array<int64_t, 2> factorsOf(const Sides& sides)
{
    std::array<int64_t, 2> factors = {1, 1};
    for (size_t index = 0; index < sides.size(); ++index) {
        const Measure& measure = sides[index]->measure;
        factors[index] = saturated(Int128(conversionFactor(measure.unit, commonUnitOf(sides)))
                                   * powerOfTen(commonDecimals(sides) - measure.scale));
        if (Int128(factors[index]) * sides[index]->magnitude > std::numeric_limits<int64_t>::max())
            throwSumTooLarge(measure.name);
    }
    return factors;
}

Buffer<Weights> sumByRow(const Result& result, Buffer<int64_t> WeighedEvents::* ofBuckets,
                         std::array<int64_t, 2> factors)
{
    Buffer<Weights> sums(result.shaped->paths()->rows().size());
    for (size_t index = 0; index < result.sides.size(); ++index) {
        const Buffer<int64_t>& weights = *result.sides[index].*ofBuckets;
        const std::span<const uint32_t> rows = result.shaped->rowsOfBuckets(index);
        for (size_t bucket = 0; bucket < rows.size(); ++bucket) {
            if (weights[bucket] != 0 && rows[bucket] != SortedPaths::noRow)
                (index == 0 ? sums[rows[bucket]].value : sums[rows[bucket]].baseline)
                    += weights[bucket] * factors[index];
        }
    }
    return sums;
}

/// Empty if both sides are exact.
Buffer<Evidence> evidenceByRow(const Result& result, std::span<const Weights> weights, const std::stop_token& stop)
{
    Buffer<Evidence> evidence;
    for (size_t index = 0; index < result.sides.size(); ++index) {
        const Buffer<Sampling> buckets = samplingByBucket(*result.sides[index], result.factors[index], stop);
        const std::span<const uint32_t> rows = result.shaped->rowsOfBuckets(index);
        if (!buckets.empty())
            evidence.resize(weights.size());
        for (size_t bucket = 0; bucket < buckets.size(); ++bucket) {
            if (rows[bucket] != SortedPaths::noRow)
                (index == 0 ? evidence[rows[bucket]].after : evidence[rows[bucket]].before) += buckets[bucket];
        }
    }
    for (size_t row = 0; row < evidence.size(); ++row)
        evidence[row].weights = weights[row];
    return evidence;
}

/// Empty unless the events have states.
Buffer<StateWeights> statesByRow(const Result& result, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    const ThreadStates states(*side.type, side.profile->code.strings);
    if (!states)
        return {};
    Buffer<StateWeights> sums(result.shaped->paths()->rows().size());
    const std::span<const uint32_t> rows = result.shaped->rowsOfBuckets(0);
    for (const EventRun& run : eventRuns(side, side.mask)) {
        throwIfStopped(stop);
        for (size_t event = run.begin; event < run.end; ++event) {
            if (const uint32_t row = rows[run.buckets[event]]; run.isSelected(event) && row != SortedPaths::noRow)
                sums[row].of[size_t(states.at(*run.block, event))] += std::abs(double(run.weight(event)));
        }
    }
    return sums;
}

RowWeights weighRows(const Result& result, const std::stop_token& stop)
{
    RowWeights rows = {sumByRow(result, &WeighedEvents::bucketWeights, result.factors)};
    if (std::ranges::none_of(result.sides, [](const auto& side) { return side->bucketSamples.empty(); }))
        rows.samples = sumByRow(result, &WeighedEvents::bucketSamples, {1, 1});
    if (result.sides.size() == 2)
        rows.evidence = evidenceByRow(result, rows.weights, stop);
    else
        rows.states = statesByRow(result, stop);
    return rows;
}

WeightScale scaleOf(const Result& result, const RowWeights& rows)
{
    const WeighedEvents& side = result.events();
    const bool isComparison = result.sides.size() == 2;
    WeightScale scale = {.measure = result.view.choice.measure,
                         .unit = commonUnitOf(result.sides),
                         .decimals = commonDecimals(result.sides),
                         .isComparison = isComparison,
                         .comparesShares = isComparison && result.view.comparesShares,
                         .magnitude = {},
                         .meaning = side.measure.meaning};
    for (const Weights& row : rows.weights)
        scale.magnitude += {std::abs(row.value), std::abs(row.baseline)};
    scale.threadStates = statesIn(rows);
    Evidence all;
    for (const Evidence& row : rows.evidence)
        all += row;
    scale.meanSampleWeights = {all.after.count > 0 ? double(scale.magnitude.value) / all.after.count : 0,
                               all.before.count > 0 ? double(scale.magnitude.baseline) / all.before.count : 0};
    const double whole = side.wholeMagnitude * double(result.factors[0]);
    if ((side.mask || !result.view.shape.transforms.empty()) && whole > double(scale.magnitude.value))
        scale.wholeMagnitude = whole;
    return scale;
}

void buildTrees(const Query& query, Result& result, const Result* previous, const std::stop_token& stop)
{
    const bool sameShape = previous && previous->shaped->fits(result.sides, result.view.shape);
    result.shaped
        = sameShape ? previous->shaped : std::make_shared<const ShapedStacks>(result.sides, result.view.shape, stop);
    result.invertedPaths = sameShape ? previous->invertedPaths : nullptr;
    if (sameShape && previous->sides == result.sides && previous->view.widths == result.view.widths
        && previous->view.comparesShares == result.view.comparesShares) {
        result.topDown = previous->topDown;
        result.bottomUp = previous->bottomUp;
    }
    if (!result.topDown) {
        const RowWeights rows = weighRows(result, stop);
        result.topDown = std::make_shared<const CallTree>(result.shaped->labels(), result.shaped->paths(), rows,
                                                          scaleOf(result, rows), result.view.widths);
    }
    if (result.bottomUp || (!result.view.inverted && !query.wantsBothTrees))
        return;
    if (!result.invertedPaths)
        result.invertedPaths = result.shaped->inverted(stop);
    result.bottomUp = std::make_shared<const CallTree>(result.topDown->withPaths(result.invertedPaths));
}

} // namespace

Weights Result::weightsOfBucket(size_t side, size_t bucket) const
{
    const int64_t weight = sides[side]->bucketWeights[bucket] * factors[side];
    return side == 0 ? Weights{weight, 0} : Weights{0, weight};
}

bool measureDifferentThings(const WeighedEvents& first, const WeighedEvents& second)
{
    const auto [least, greatest] = std::minmax(first.measure.meaning.subject, second.measure.meaning.subject);
    return least != Subject::Unknown && least != greatest;
}

EventChoice completedBaseline(EventChoice baseline, const Profile& profile, const EventType& selectedType,
                              const std::string& selectedMeasure)
{
    if (baseline.type.empty() && profile.findType(selectedType.name))
        baseline.type = selectedType.name;
    if (!baseline.measure.empty())
        return baseline;
    const EventType& type = resolveType(profile, baseline);
    // An event may be one sample on one side, and a sum of many on the other.
    const bool countsSamples = selectedMeasure == eventCountMeasure && type.defaultMeasure != eventCountMeasure
        && (selectedType.defaultMeasure == eventCountMeasure || (type.holdsSums && !selectedType.holdsSums));
    if (const std::string wanted(countsSamples ? samplesMeasure : selectedMeasure); type.hasMeasure(wanted))
        baseline.measure = wanted;
    return baseline;
}

ResultPtr runQuery(const Query& query, const ResultPtr& previous, const std::stop_token& stop)
{
    auto result = std::make_shared<Result>();
    result->view = query.view;
    result->sides = weighSides(query, *result, previous.get(), stop);
    result->factors = factorsOf(result->sides);
    buildTrees(query, *result, previous.get(), stop);
    const bool sameSearch
        = previous && previous->tree() == result->tree() && previous->view.search == query.view.search;
    result->search = sameSearch
        ? previous->search
        : std::make_shared<const SearchHits>(findMatches(*result->tree(), query.view.search, stop));
    result->notes = notesOn(*result, stop);
    if (previous)
        result->changes
            = {.weights = previous->topDown != result->topDown, .colors = previous->view.colors != query.view.colors};
    return result;
}

View adaptedTo(const Profile& profile, View view)
{
    if (!profile.findType(view.choice.type))
        view.choice.type.clear();
    const EventType& type = resolveType(profile, view.choice.type);
    if (!type.hasMeasure(view.choice.measure))
        view.choice.measure.clear();
    if (!type.hasTimes())
        view.choice.range = {};
    std::erase_if(view.shape.groupBy, [&](const std::string& key) { return !type.findAttribute(key); });

    QStringList conditions = conditionsOf(view.choice.where);
    const auto isUnfit = [&](const QString& condition) {
        try {
            checkFilter(profile, type, condition);
            return false;
        } catch (const FilterError&) {
            return true;
        }
    };
    if (conditions.removeIf(isUnfit) > 0)
        view.choice.where = joinConditions(conditions);
    return view;
}

} // namespace emberglass
