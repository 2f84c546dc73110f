#include "query/analyses/timeline.h"

#include "base/decimal.h"
#include "base/printable.h"
#include "base/tr.h"
#include "query/moments.h"

namespace emberglass {
namespace {

std::vector<Lane> chooseLanes(const EventScope& scope, const WeighedEvents& side, size_t column, size_t mostLanes,
                              bool hasBaseline, const std::stop_token& stop)
{
    const auto tallies = tallyValues(scope, *side.type, column, stop).value_or(std::vector<ValueTally>());
    const bool needsRest = hasBaseline || tallies.empty() || tallies.size() > mostLanes; // It may have other values.
    std::vector<Lane> lanes;
    for (const ValueTally& tally : std::span(tallies).first(std::min(tallies.size(), mostLanes - needsRest))) {
        const QString name = tally.value
            ? side.type->attributes[column].toDisplayText(*tally.value, side.profile->code.strings)
            : Tr::tr("(none)");
        lanes.push_back({printable(name), tally.value, false, {}});
    }
    if (needsRest)
        lanes.push_back({tallies.empty()   ? Tr::tr("all")
                             : hasBaseline ? Tr::tr("others")
                                           : Tr::tr("%L1 others").arg(tallies.size() - lanes.size()),
                         {},
                         true,
                         {}});
    return lanes;
}

size_t binOf(const TimelineRequest& request, int64_t time)
{
    const TimeSpan& span = request.span;
    if (time == noTime || time < span.from || time >= span.to)
        return request.binCount;
    const double part = double(uint64_t(time) - uint64_t(span.from)) * (double(request.binCount) / span.length());
    return std::min(request.binCount - 1, size_t(part));
}

EventScope scopeOf(const Result& result, size_t index, const TimelineRequest& request, const std::stop_token& stop)
{
    const WeighedEvents& side = *result.sides[index];
    const MomentSplit split = {{request.laneKey}, [&](int64_t time) { return binOf(request, time); }};
    return {result, keepLatest(side, {{}, {}, side.choice.where, {}}, side.whereMask, split), request.frame, stop,
            index};
}

/// The lane of each value that has one of its own. Two profiles' values are matched by their text.
HashMap<Cell, size_t> lanesOfValues(const Result& result, size_t index, const EventScope& scope,
                                    std::span<const Lane> lanes, const std::string& key, const std::stop_token& stop)
{
    const auto textOf = [&](const WeighedEvents& side, Cell value) {
        return side.type->attributes[*side.type->findAttribute(key)].toText(value, side.profile->code.strings);
    };
    HashMap<Cell, size_t> byValue;
    HashMap<std::string, size_t> byText;
    for (size_t lane = 0; lane < lanes.size(); ++lane) {
        if (const std::optional<Cell> value = lanes[lane].value)
            byValue[*value] = byText[textOf(result.events(), *value)] = lane;
    }
    const WeighedEvents& side = *result.sides[index];
    const std::optional<size_t> column = side.type->findAttribute(key);
    if (index == 0 || !column)
        return byValue;
    byValue.clear();
    for (const ValueTally& tally : tallyValues(scope, *side.type, *column, stop).value_or(std::vector<ValueTally>())) {
        if (const auto lane = tally.value ? byText.find(textOf(side, *tally.value)) : byText.end();
            lane != byText.end())
            byValue[*tally.value] = lane->second;
    }
    return byValue;
}

void fillBins(std::span<Lane> lanes, const Result& result, size_t index, const EventScope& scope,
              const TimelineRequest& request, const std::stop_token& stop)
{
    const std::optional<size_t> column = result.sides[index]->type->findAttribute(request.laneKey);
    const HashMap<Cell, size_t> ownLanes = lanesOfValues(result, index, scope, lanes, request.laneKey, stop);
    const size_t lastLane = lanes.size() - 1;
    const size_t laneOfAbsent
        = std::ranges::find_if(lanes.first(lastLane), [](const Lane& lane) { return !lane.value; }) - lanes.begin();
    const size_t binCount = request.binCount;
    const bool hasFrame = !request.frame.isEmpty();
    std::vector<int64_t> edges(binCount + 1);
    for (size_t bin = 0; bin <= binCount; ++bin) // Rounded up, since a time on an edge is in the later bin.
        edges[bin] = int64_t(request.span.from
                             + ((Int128(request.span.to) - request.span.from) * bin + binCount - 1) / binCount);
    std::vector<std::vector<Tally>> workers(workerCount(), std::vector<Tally>(lanes.size() * binCount));
    parallelFor(scope.runs.size(), stop, [&](size_t position, size_t worker) {
        const EventRun& run = scope.runs[position];
        scope.forEachIn(run, [&](size_t row, bool isSelected) {
            const int64_t start = run.block->timeAt(row);
            const int64_t length = run.lengths && start != noTime ? run.lengths->weightAt(row) : 0;
            const int64_t last = length > 0 ? endOfSpan(start, length - 1) : start;
            if (start == noTime || start >= request.span.to || last < request.span.from)
                return;
            const std::optional<Cell> value = column ? run.block->column(*column).at(row) : std::nullopt;
            const size_t lane = value ? valueOr(ownLanes, *value, lastLane) : laneOfAbsent;
            const size_t firstBin = binOf(request, std::max(start, request.span.from));
            const size_t lastBin = last == start ? firstBin : binOf(request, std::min(last, request.span.to - 1));
            for (size_t bin = firstBin; bin <= lastBin; ++bin) {
                const int64_t weight = run.isSpread
                    ? partWithin(run.wholeWeight(row), start, length, edges[bin], edges[bin + 1])
                    : run.wholeWeight(row);
                workers[worker][lane * binCount + bin].add(weight, isSelected && hasFrame);
            }
        });
    });
    const double factor = index == 0 ? 1 : baselineInTermsOfAfter(result);
    for (size_t lane = 0; lane <= lastLane; ++lane) {
        std::vector<Tally>& bins = index == 0 ? lanes[lane].bins : lanes[lane].baselineBins;
        bins.resize(binCount);
        for (size_t bin = 0; bin < binCount; ++bin) {
            for (const std::vector<Tally>& sums : workers)
                bins[bin] += sums[lane * binCount + bin];
            bins[bin].weight *= factor;
        }
    }
}

/// Two time ranges of the same events are both on the one timeline already.
bool needsBaselineBins(const Result& result)
{
    const WeighedEvents& after = result.events();
    const WeighedEvents& before = *result.sides.back();
    return before.type->hasTimes()
        && (before.type != after.type || before.choice.where != after.choice.where
            || before.measure.name != after.measure.name);
}

} // namespace

TimeSpan wholeSpan(const Result& result)
{
    TimeSpan span;
    for (const auto& side : result.sides)
        span = {std::min(span.from, side->type->firstTime),
                std::max(span.to, saturated(Int128(side->profile->duration()) + 1))};
    return span;
}

Timeline timelineOf(const Result& result, const TimelineRequest& request, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    const EventScope scope = scopeOf(result, 0, request, stop);
    const std::optional<size_t> column = side.type->findAttribute(request.laneKey);
    const bool hasBaseline = needsBaselineBins(result);
    Timeline timeline
        = {request.span,
           column ? chooseLanes(scope, side, *column, request.mostLanes, hasBaseline, stop) : std::vector<Lane>(1)};
    fillBins(timeline.lanes, result, 0, scope, request, stop);
    if (hasBaseline)
        fillBins(timeline.lanes, result, 1, scopeOf(result, 1, request, stop), request, stop);
    return timeline;
}

} // namespace emberglass
