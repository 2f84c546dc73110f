#include "query/analyses/distribution.h"

#include "base/error.h"
#include "base/units.h"
#include "filter/editing.h"
#include "query/moments.h"

#include <cmath>

namespace emberglass {
namespace {

constexpr size_t binCount = 40;

void include(HistogramBin& bin, const HistogramBin& part, ValueKind kind)
{
    if (part.count == 0)
        return;
    if (bin.count == 0 || orderOf(kind, part.least) < orderOf(kind, bin.least))
        bin.least = part.least;
    if (bin.count == 0 || orderOf(kind, part.greatest) > orderOf(kind, bin.greatest))
        bin.greatest = part.greatest;
    bin.weight += part.weight;
    bin.count += part.count;
    bin.keptCount += part.keptCount;
}

/// Leaves out NaN and the infinities, which lie in no range.
template <typename BinOf>
std::vector<HistogramBin> sortIntoBins(const EventScope& scope, const WeighedEvents& side, size_t column,
                                       const BinOf& binOf, const std::stop_token& stop)
{
    const Attribute& attribute = side.type->attributes[column];
    std::vector<std::vector<HistogramBin>> workers(workerCount(), std::vector<HistogramBin>(binCount));
    parallelFor(scope.runs.size(), stop, [&](size_t index, size_t worker) {
        const EventRun& run = scope.runs[index];
        scope.forEachIn(run, [&](size_t row, bool) {
            const std::optional<Cell> cell = run.block->column(column).at(row);
            const double value = cell ? attribute.toDouble(*cell) : NAN;
            const bool isKept = !side.rangeMask || (*side.rangeMask)[run.blockIndex][row];
            if (std::isfinite(value))
                include(workers[worker][binOf(value)], {std::abs(double(run.weight(row))), 1, isKept, *cell, *cell},
                        attribute.kind);
        });
    });
    for (size_t worker = 1; worker < workers.size(); ++worker) {
        for (size_t bin = 0; bin < binCount; ++bin)
            include(workers[0][bin], workers[worker][bin], attribute.kind);
    }
    return workers[0];
}

/// One side's events, under every filter but those on one attribute.
struct SideEvents {
    const WeighedEvents& side;
    std::optional<size_t> column;
    bool isFiltered;
    EventScope scope;

    static SideEvents of(const Result& result, size_t index, const std::string& key, const std::stop_token& stop)
    {
        const WeighedEvents& side = *result.sides[index];
        // A baseline with a filter of its own keeps all of it: that is what it is, and no click changes it.
        const bool hasOwnFilter = result.sides.front()->choice.where != side.choice.where;
        const QString others = hasOwnFilter ? side.choice.where : withoutConditionsOn(side.choice.where, key);
        const bool isFiltered = conditionsOf(others).size() != conditionsOf(side.choice.where).size();
        const EventMaskPtr mask = isFiltered
            ? selectRange(*side.type, selectWhere(*side.profile, *side.type, others, stop), side.choice.range, stop)
            : side.rangeMask;
        return {
            side, side.type->findAttribute(key), isFiltered,
            EventScope(result, keepLatest(side, {{}, {}, others, side.choice.range}, mask, {{key}}), {}, stop, index)};
    }
    [[nodiscard]] const Attribute& attribute() const { return side.type->attributes[*column]; }
};

/// `before` is null unless its values can go on the same axis.
void addHistogram(Distribution& distribution, const SideEvents& after, const SideEvents* before, double baselineFactor,
                  const std::stop_token& stop)
{
    double least = HUGE_VAL;
    double leastPositive = HUGE_VAL;
    double greatest = -HUGE_VAL;
    bool areWhole = true;
    for (const SideEvents* events : {&after, before}) {
        if (!events)
            continue;
        const Attribute& attribute = events->attribute();
        const std::vector<HistogramBin> bySign = sortIntoBins(
            events->scope, events->side, *events->column, [](double value) { return size_t(value > 0); }, stop);
        for (const HistogramBin& bin : std::span(bySign).first(2)) {
            least = bin.count > 0 ? std::min(least, attribute.toDouble(bin.least)) : least;
            greatest = bin.count > 0 ? std::max(greatest, attribute.toDouble(bin.greatest)) : greatest;
        }
        leastPositive
            = bySign[1].count > 0 ? std::min(leastPositive, attribute.toDouble(bySign[1].least)) : leastPositive;
        areWhole &= attribute.kind != ValueKind::Double && attribute.scale == 0;
    }
    if (least > greatest)
        return;
    constexpr double widestLinearRatio = 200;
    const bool isLogarithmic = least >= 0 && greatest > widestLinearRatio * leastPositive;
    least = isLogarithmic ? leastPositive : least;
    // Halved, so that no difference of two doubles overflows.
    const auto position = [&](double value) { return isLogarithmic ? std::log(std::max(value, least)) : value / 2; };
    const double start = position(least);
    const double span = position(greatest) - start;
    const size_t count = areWhole && greatest - least < binCount ? size_t(greatest - least) + 1 : binCount;
    const auto binOf = [&](double value) {
        return span > 0 ? std::min(count - 1, size_t((position(value) - start) / span * double(count))) : 0;
    };
    distribution.bins = sortIntoBins(after.scope, after.side, *after.column, binOf, stop);
    if (before) {
        const std::vector<HistogramBin> bins = sortIntoBins(before->scope, before->side, *before->column, binOf, stop);
        for (size_t bin = 0; bin < binCount; ++bin)
            distribution.bins[bin].baselineWeight = bins[bin].weight * baselineFactor;
    }
    distribution.bins.resize(span > 0 ? count : 1);
    distribution.isLogarithmic = isLogarithmic;
}

/// Two profiles' values are matched by their text. A baseline that lacks the attribute has it absent in all events.
void addBaselineValues(Distribution& distribution, const SideEvents& after, const SideEvents& before,
                       const std::stop_token& stop)
{
    const auto tallies = tallyValues(before.scope, *before.side.type,
                                     before.column.value_or(before.side.type->attributes.size()), stop);
    std::vector<ValueTally>& values = distribution.values;
    if (!tallies) {
        values.clear();
        return;
    }
    const auto keyOf = [](const SideEvents& events, const ValueTally& tally) {
        return tally.value ? '=' + events.attribute().toText(*tally.value, events.side.profile->code.strings)
                           : std::string();
    };
    HashMap<std::string, size_t> positions;
    for (const ValueTally& tally : values)
        positions.emplace(keyOf(after, tally), positions.size());
    for (const ValueTally& tally : *tallies) {
        throwIfStopped(stop);
        const size_t position = valueOr(positions, keyOf(before, tally), values.size());
        if (position == values.size())
            values.push_back({{}, tally.value, 0, tally.value.has_value()});
        values[position].baselineWeight = tally.weight;
    }
}

} // namespace

uint64_t orderOf(ValueKind kind, Cell cell)
{
    constexpr uint64_t signBit = uint64_t(1) << 63;
    if (kind == ValueKind::Unsigned)
        return cell;
    return kind == ValueKind::Double && cell < 0 ? ~uint64_t(cell) : uint64_t(cell) ^ signBit;
}

Distribution distributionOf(const Result& result, const std::string& key, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    const size_t column = requireAttribute(*side.type, key);
    const SideEvents after = SideEvents::of(result, 0, key, stop);
    Distribution distribution;
    distribution.attribute = after.attribute();
    distribution.isFiltered = after.isFiltered;
    auto tallies = tallyValues(after.scope, *side.type, column, stop);
    const bool hasList = tallies.has_value();
    distribution.values = std::move(tallies).value_or(std::vector<ValueTally>());
    if (distribution.isFiltered && !distribution.values.empty()) {
        const auto kept = tallyValues(EventScope(result, side.rangeMask, {}, stop), *side.type, column, stop);
        for (const ValueTally& tally : *kept) {
            if (tally.value)
                distribution.keptValues.insert(*tally.value);
            distribution.keepsAbsent |= !tally.value;
        }
    }
    const std::optional<SideEvents> before
        = result.sides.size() == 2 ? std::optional(SideEvents::of(result, 1, key, stop)) : std::nullopt;
    if (before && before->column)
        distribution.baselineAttribute = before->attribute();
    if (before && hasList)
        addBaselineValues(distribution, after, *before, stop);
    const std::optional<Attribute>& other = distribution.baselineAttribute;
    const bool sharesAxis = other && isNumeric(other->kind) && sameUnit(other->unit, distribution.attribute.unit);
    if (isNumeric(distribution.attribute.kind))
        addHistogram(distribution, after, sharesAxis ? &*before : nullptr, before ? baselineInTermsOfAfter(result) : 0,
                     stop);
    return distribution;
}

} // namespace emberglass
