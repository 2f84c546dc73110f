#include "query/analyses/tally.h"

namespace emberglass {
namespace {

/// One worker's sums. A column with codes is summed by slot, so that each distinct value is hashed once.
struct alignas(64) ValueSums {
    HashMap<Cell, Tally> byValue;
    Tally absent;
    const Values* values = nullptr;
    std::vector<Tally> bySlot;

    void switchTo(const Values* next)
    {
        if (next == values)
            return;
        for (size_t slot = 0; slot < bySlot.size(); ++slot) {
            if (bySlot[slot].count > 0)
                (values->has(slot) ? byValue[values->cells[slot]] : absent) += bySlot[slot];
        }
        values = next;
        bySlot.assign(next ? next->cells.size() : 0, {});
    }

    void add(const EventScope& scope, const EventRun& run, const Column& column, size_t mostValues)
    {
        if (column.values && !column.hasSlotPerRow()) {
            switchTo(column.values.get());
            column.withSlots([&](auto slotOf) {
                scope.forEachIn(
                    run, [&](size_t row, bool isSelected) { bySlot[slotOf(row)].add(run.weight(row), isSelected); });
            });
            return;
        }
        scope.forEachIn(run, [&](size_t row, bool isSelected) {
            if (byValue.size() > mostValues)
                return;
            const std::optional<Cell> value = column.at(row);
            (value ? byValue[*value] : absent).add(run.weight(row), isSelected);
        });
    }
};

} // namespace

double baselineInTermsOfAfter(const Result& comparison)
{
    const WeightScale& scale = comparison.scale();
    const bool scalesShares = scale.comparesShares && scale.magnitude.value != 0;
    return double(comparison.factors[1]) / double(comparison.factors[0])
        * (scalesShares ? scale.baselineShare(double(scale.magnitude.value)) : 1);
}

std::optional<std::vector<ValueTally>> tallyValues(const EventScope& scope, const EventType& type, size_t attribute,
                                                   const std::stop_token& stop)
{
    constexpr size_t mostNumbers = 20'000;
    const size_t mostValues = attribute < type.attributes.size() && isNumeric(type.attributes[attribute].kind)
        ? mostNumbers
        : std::numeric_limits<size_t>::max();
    std::vector<ValueSums> workers(workerCount());
    parallelFor(scope.runs.size(), stop, [&](size_t index, size_t worker) {
        if (workers[worker].byValue.size() <= mostValues)
            workers[worker].add(scope, scope.runs[index], scope.runs[index].block->column(attribute), mostValues);
    });
    parallelFor(workers.size(), stop, [&](size_t index, size_t) { workers[index].switchTo(nullptr); });
    ValueSums& all = workers.front();
    for (const ValueSums& sums : std::span(workers).subspan(1)) {
        all.absent += sums.absent;
        for (const auto& [value, tally] : sums.byValue)
            all.byValue[value] += tally;
    }
    if (all.byValue.size() > mostValues)
        return {};
    std::vector<ValueTally> tallies;
    tallies.reserve(all.byValue.size() + 1);
    for (const auto& [value, tally] : all.byValue)
        tallies.push_back({tally, value});
    if (all.absent.count > 0)
        tallies.push_back({all.absent, {}});
    std::ranges::sort(tallies, {}, [](const ValueTally& tally) { return std::pair(-tally.weight, tally.value); });
    return tallies;
}

} // namespace emberglass
