#include "query/analyses/quantiles.h"

#include "base/error.h"
#include "query/analyses/distribution.h"
#include "query/analyses/tally.h"

namespace emberglass {
namespace {

Quantiles quantilesAmong(std::span<Cell> cells, ValueKind kind, std::string group)
{
    const size_t count = cells.size();
    // Each search leaves the greater values behind its own, so the next has only those to look at.
    auto from = cells.begin();
    const auto atPercent = [&](size_t percent) {
        const auto nth = cells.begin() + ptrdiff_t((count * percent + 99) / 100 - 1);
        std::ranges::nth_element(std::exchange(from, nth), nth, cells.end(), {},
                                 [kind](Cell cell) { return orderOf(kind, cell); });
        return *nth;
    };
    return {std::move(group), count, atPercent(50), atPercent(99), atPercent(100)};
}

} // namespace

std::vector<Quantiles> quantilesOf(const Result& result, size_t attribute, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    const Buckets& buckets = side.buckets();
    const ValueKind kind = side.type->attributes[attribute].kind;
    const EventScope scope(result, side.measure.meaning.isOfSnapshots() ? side.mask : side.rangeMask, {}, stop);
    std::vector<std::vector<Cell>> byGroup(buckets.groups.size());
    for (const EventRun& run : scope.runs) {
        throwIfStopped(stop);
        const Column& column = run.block->column(attribute);
        scope.forEachIn(run, [&](size_t row, bool) {
            const std::optional<Cell> cell = column.at(row);
            if (cell && (kind != ValueKind::Double || !std::isnan(std::bit_cast<double>(*cell))))
                byGroup[buckets.all[run.buckets[row]].group].push_back(*cell);
        });
    }
    std::vector<Quantiles> rows;
    std::vector<Cell> all;
    for (uint32_t group = 0; group < byGroup.size(); ++group) {
        throwIfStopped(stop);
        std::string name;
        for (const uint32_t value : buckets.groups[group])
            name += (name.empty() ? "" : ", ") + buckets.groupNames[value];
        if (!name.empty() && !byGroup[group].empty())
            rows.push_back(quantilesAmong(byGroup[group], kind, std::move(name)));
        all.append_range(std::exchange(byGroup[group], {}));
    }
    std::ranges::stable_sort(rows, std::greater(),
                             [kind](const Quantiles& row) { return orderOf(kind, row.greatest); });
    if (!all.empty())
        rows.insert(rows.begin(), quantilesAmong(all, kind, {}));
    return rows;
}

} // namespace emberglass
