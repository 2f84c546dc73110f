#include "query/analyses/timeline.h"

#include "base/decimal.h"
#include "base/printable.h"
#include "base/tr.h"
#include "query/moments.h"

namespace emberglass {
namespace {

std::vector<Lane> chooseLanes(const EventScope& scope, const WeighedEvents& side, size_t column, size_t mostLanes,
                              const std::stop_token& stop)
{
    const auto tallies = tallyValues(scope, *side.type, column, stop).value_or(std::vector<ValueTally>());
    const bool needsRest = tallies.empty() || tallies.size() > mostLanes;
    std::vector<Lane> lanes;
    for (const ValueTally& tally : std::span(tallies).first(std::min(tallies.size(), mostLanes - needsRest))) {
        const QString name = tally.value
            ? side.type->attributes[column].toDisplayText(*tally.value, side.profile->code.strings)
            : Tr::tr("(none)");
        lanes.push_back({printable(name), tally.value, false, {}});
    }
    if (needsRest)
        lanes.push_back(
            {tallies.empty() ? Tr::tr("all") : Tr::tr("%L1 others").arg(tallies.size() - lanes.size()), {}, true, {}});
    return lanes;
}

} // namespace

TimeSpan wholeSpan(const Result& result)
{
    return {std::min<int64_t>(0, result.events().type->firstTime), saturated(Int128(result.profile().duration()) + 1)};
}

Timeline timelineOf(const Result& result, const TimelineRequest& request, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    const size_t binCount = request.binCount;
    const auto binOf
        = [span = request.span, binCount, binsPerNanosecond = double(binCount) / request.span.length()](int64_t time) {
              if (time == noTime || time < span.from || time >= span.to)
                  return binCount;
              return std::min(binCount - 1, size_t(double(uint64_t(time) - uint64_t(span.from)) * binsPerNanosecond));
          };
    const EventScope scope(
        result, keepLatest(side, {{}, {}, side.choice.where, {}}, side.whereMask, {{request.laneKey}, binOf}),
        request.frame, stop);
    const std::optional<size_t> column = side.type->findAttribute(request.laneKey);
    Timeline timeline
        = {request.span, column ? chooseLanes(scope, side, *column, request.mostLanes, stop) : std::vector<Lane>(1)};
    HashMap<Cell, size_t> lanesOfValues;
    const size_t lastLane = timeline.lanes.size() - 1;
    size_t laneOfAbsent = lastLane;
    for (size_t lane = 0; lane <= lastLane; ++lane) {
        if (const std::optional<Cell> value = timeline.lanes[lane].value)
            lanesOfValues[*value] = lane;
        else if (!timeline.lanes[lane].isRest)
            laneOfAbsent = lane;
    }

    const bool hasFrame = !request.frame.isEmpty();
    std::vector<std::vector<Tally>> workers(workerCount(), std::vector<Tally>(timeline.lanes.size() * binCount));
    parallelFor(scope.runs.size(), stop, [&](size_t index, size_t worker) {
        const EventRun& run = scope.runs[index];
        scope.forEachIn(run, [&](size_t row, bool isSelected) {
            const size_t bin = binOf(run.block->timeAt(row));
            if (bin == binCount)
                return;
            const std::optional<Cell> value = column ? run.block->column(*column).at(row) : std::nullopt;
            const size_t lane = value ? valueOr(lanesOfValues, *value, lastLane) : laneOfAbsent;
            workers[worker][lane * binCount + bin].add(run.weight(row), isSelected && hasFrame);
        });
    });
    for (size_t lane = 0; lane <= lastLane; ++lane) {
        timeline.lanes[lane].bins.resize(binCount);
        for (const std::vector<Tally>& sums : workers) {
            for (size_t bin = 0; bin < binCount; ++bin)
                timeline.lanes[lane].bins[bin] += sums[lane * binCount + bin];
        }
    }
    return timeline;
}

} // namespace emberglass
