#include "query/query.h"

#include "profile/units.h"
#include "query/filter.h"
#include "query/filtertext.h"
#include "query/notes.h"

namespace emberglass {
namespace {

bool hasMeasure(const EventType& type, const std::string& name)
{
    const std::vector<std::string> measures = type.measures();
    return std::ranges::find(measures, name) != measures.end();
}

void checkComparable(const Side& after, const Side& before)
{
    const auto describe = [](const Side& side) {
        return QStringLiteral("%1 (%2, %3)")
            .arg(toQString(side.type->name), toQString(side.measure.name),
                 side.measure.unit.empty() ? Tr::tr("a count") : toQString(side.measure.unit));
    };
    if (!sameUnit(after.measure.unit, before.measure.unit))
        throw UsageError(Tr::tr("%1 cannot be compared with the baseline's %2, because their units differ.")
                             .arg(describe(after), describe(before)));
}

Sides weighSides(const Query& query, Result& result, const Result* previous, const std::stop_token& stop)
{
    const View& view = query.view;
    const EventType& type = resolveType(*query.profile, view.selection.type);
    const Measure measure = resolveMeasure(type, view.selection.measure);
    result.view.selection.type = type.name;
    result.view.selection.measure = measure.name;

    Selection selection = view.selection;
    std::optional<Selection> baseline = view.baseline;
    const Attribute* difference
        = measure.column && query.splitsDifferences && !baseline ? &type.attributes[*measure.column] : nullptr;
    if (difference && !difference->before.empty()) {
        baseline = Selection{type.name, difference->before, selection.where, selection.range};
        selection.measure = difference->after;
    }
    Sides sides = {weighSelection(query.profile, selection, view.shape.groupBy,
                                  previous ? previous->sides.front() : nullptr, stop)};
    if (!baseline)
        return sides;
    const ProfilePtr& profile = view.baseline && query.baselineProfile ? query.baselineProfile : query.profile;
    const bool hadBaseline = previous && previous->sides.size() == 2 && previous->sides[1]->profile == profile
        && previous->view.shape.groupBy == view.shape.groupBy;
    try {
        sides.push_back(weighSelection(profile, completedBaseline(*baseline, *profile, *sides[0]), view.shape.groupBy,
                                       hadBaseline ? previous->sides[1] : sides[0], stop));
    } catch (const UsageError& failure) {
        throw UsageError(Tr::tr("In the baseline: %1").arg(failure.message()));
    }
    checkComparable(*sides[0], *sides[1]);
    return sides;
}

int commonDecimals(const Sides& sides)
{
    return std::max(sides.front()->measure.scale, sides.back()->measure.scale);
}

Buffer<Weights> weighRows(const Result& result)
{
    Buffer<Weights> weights(result.shaped->paths()->rows().size());
    for (size_t index = 0; index < result.sides.size(); ++index) {
        const Side& side = *result.sides[index];
        const int64_t factor = powerOfTen(commonDecimals(result.sides) - side.measure.scale);
        if (factor > 1 && side.wholeMagnitude * double(factor) >= 9.2e18)
            throwSumTooLarge(side.measure.name);
        const std::span<const uint32_t> rows = result.shaped->rowsOfBuckets(index);
        for (size_t bucket = 0; bucket < rows.size(); ++bucket) {
            if (side.bucketWeights[bucket] != 0 && rows[bucket] != SortedPaths::noRow)
                (index == 0 ? weights[rows[bucket]].value : weights[rows[bucket]].baseline)
                    += side.bucketWeights[bucket] * factor;
        }
    }
    return weights;
}

WeightScale scaleOf(const Result& result, std::span<const Weights> rows)
{
    const Side& side = result.side();
    const bool isComparison = result.sides.size() == 2;
    WeightScale scale = {result.view.selection.measure,
                         side.measure.unit,
                         commonDecimals(result.sides),
                         isComparison,
                         isComparison && result.view.comparesShares,
                         {}};
    for (const Weights& row : rows)
        scale.magnitude += {std::abs(row.value), std::abs(row.baseline)};
    const double whole = side.wholeMagnitude * double(powerOfTen(scale.decimals - side.measure.scale));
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
    const bool lacksBottomUp = (result.view.inverted || query.wantsBothTrees) && !result.bottomUp;
    if (result.topDown && !lacksBottomUp)
        return;
    const Buffer<Weights> rows = weighRows(result);
    if (!result.topDown)
        result.topDown = std::make_shared<const CallTree>(result.shaped->labels(), result.shaped->paths(), rows,
                                                          scaleOf(result, rows), result.view.widths);
    if (!lacksBottomUp)
        return;
    if (!result.invertedPaths)
        result.invertedPaths = result.shaped->inverted(stop);
    result.bottomUp = std::make_shared<const CallTree>(
        result.topDown->withPaths(result.invertedPaths, [&](size_t row) { return rows[row]; }));
}

} // namespace

Weights Result::weightsOfBucket(size_t side, size_t bucket) const
{
    const int64_t weight
        = sides[side]->bucketWeights[bucket] * powerOfTen(scale().decimals - sides[side]->measure.scale);
    return side == 0 ? Weights{weight, 0} : Weights{0, weight};
}

Selection completedBaseline(Selection baseline, const Profile& profile, const Side& selected)
{
    if (baseline.type.empty() && profile.findType(selected.type->name))
        baseline.type = selected.type->name;
    if (!baseline.measure.empty())
        return baseline;
    const EventType& type = resolveType(profile, baseline.type);
    // An event may be one sample on one side, and a sum of many on the other.
    const bool countsSamples = selected.measure.name == eventCountMeasure
        && selected.type->defaultMeasure == eventCountMeasure && type.defaultMeasure != eventCountMeasure;
    if (const std::string wanted = countsSamples ? "samples" : selected.measure.name; hasMeasure(type, wanted))
        baseline.measure = wanted;
    return baseline;
}

ResultPtr runQuery(const Query& query, const ResultPtr& previous, const std::stop_token& stop)
{
    auto result = std::make_shared<Result>();
    result->view = query.view;
    result->sides = weighSides(query, *result, previous.get(), stop);
    buildTrees(query, *result, previous.get(), stop);
    const bool sameSearch
        = previous && previous->tree() == result->tree() && previous->view.search == query.view.search;
    result->search = sameSearch
        ? previous->search
        : std::make_shared<const SearchHits>(findMatches(*result->tree(), query.view.search, stop));
    result->notes = notesOn(*result, stop);
    return result;
}

View adaptedTo(const Profile& profile, View view)
{
    if (!profile.findType(view.selection.type))
        view.selection.type.clear();
    const EventType& type = resolveType(profile, view.selection.type);
    if (!hasMeasure(type, view.selection.measure))
        view.selection.measure.clear();
    if (!type.hasTimes())
        view.selection.range = {};
    std::erase_if(view.shape.groupBy, [&](const std::string& key) { return !type.findAttribute(key); });

    QStringList conditions = conditionsOf(view.selection.where);
    const auto isUnfit = [&](const QString& condition) {
        try {
            checkFilter(profile, type, condition);
            return false;
        } catch (const FilterError&) {
            return true;
        }
    };
    if (conditions.removeIf(isUnfit) > 0)
        view.selection.where = joinConditions(conditions);
    return view;
}

} // namespace emberglass
