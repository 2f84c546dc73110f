#include "query/analyses/distribution.h"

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

void addHistogram(Distribution& distribution, const EventScope& scope, const WeighedEvents& side, size_t column,
                  const std::stop_token& stop)
{
    const Attribute& attribute = distribution.attribute;
    std::vector<HistogramBin> bySign
        = sortIntoBins(scope, side, column, [](double value) { return size_t(value > 0); }, stop);
    const HistogramBin positive = bySign[1];
    HistogramBin& all = bySign[0];
    include(all, positive, attribute.kind);
    if (all.count == 0)
        return;
    const double greatest = attribute.toDouble(all.greatest);
    constexpr double widestLinearRatio = 200;
    const bool isLogarithmic = attribute.toDouble(all.least) >= 0 && positive.count > 0
        && greatest > widestLinearRatio * attribute.toDouble(positive.least);
    const double least = attribute.toDouble(isLogarithmic ? positive.least : all.least);
    // Halved, so that no difference of two doubles overflows.
    const auto position = [&](double value) { return isLogarithmic ? std::log(std::max(value, least)) : value / 2; };
    const double start = position(least);
    const double span = position(greatest) - start;
    const bool hasBinPerValue
        = attribute.kind != ValueKind::Double && attribute.scale == 0 && greatest - least < binCount;
    const size_t count = hasBinPerValue ? size_t(greatest - least) + 1 : binCount;
    const auto binOf = [&](double value) {
        return span > 0 ? std::min(count - 1, size_t((position(value) - start) / span * double(count))) : 0;
    };
    distribution.bins = sortIntoBins(scope, side, column, binOf, stop);
    distribution.bins.resize(span > 0 ? count : 1);
    distribution.isLogarithmic = isLogarithmic;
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
    Distribution distribution;
    distribution.attribute = side.type->attributes[column];
    const QString others = withoutConditionsOn(side.choice.where, key);
    distribution.isFiltered = conditionsOf(others).size() != conditionsOf(side.choice.where).size();
    const EventMaskPtr mask = distribution.isFiltered
        ? selectRange(*side.type, selectWhere(*side.profile, *side.type, others, stop), side.choice.range, stop)
        : side.rangeMask;
    const EventScope scope(result, keepLatest(side, {{}, {}, others, side.choice.range}, mask, {{key}}), {}, stop);
    distribution.values = tallyValues(scope, *side.type, column, stop).value_or(std::vector<ValueTally>());
    if (distribution.isFiltered && !distribution.values.empty()) {
        const auto kept = tallyValues(EventScope(result, side.rangeMask, {}, stop), *side.type, column, stop);
        for (const ValueTally& tally : *kept) {
            if (tally.value)
                distribution.keptValues.insert(*tally.value);
            distribution.keepsAbsent |= !tally.value;
        }
    }
    if (isNumeric(distribution.attribute.kind))
        addHistogram(distribution, scope, side, column, stop);
    return distribution;
}

} // namespace emberglass
