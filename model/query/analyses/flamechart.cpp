#include "query/analyses/flamechart.h"

#include "base/error.h"
#include "base/units.h"
#include "profile/standardtypes.h"
#include "query/analyses/tally.h"
#include "query/analyses/timeline.h"
#include <ranges>

namespace emberglass {
namespace {

std::vector<ChartThread> chartThreadsOf(const Result& result, const EventScope& scope, const ThreadKeys& keys,
                                        const std::stop_token& stop)
{
    HashMap<uint64_t, ChartThread> byKey;
    for (const EventRun& run : scope.runs) {
        throwIfStopped(stop);
        scope.forEachIn(run, [&](size_t row, bool) {
            if (run.block->timeAt(row) == noTime)
                return;
            const auto [entry, isNew] = byKey.try_emplace(keys.at(*run.block, row).value_or(0));
            if (isNew)
                entry->second = {entry->first, keys.nameAt(*run.block, row, result.profile().code.strings)};
            entry->second.weight += std::abs(double(run.weight(row)));
        });
    }
    auto threads = byKey | std::views::values | std::ranges::to<std::vector>();
    std::ranges::sort(threads, {},
                      [](const ChartThread& each) { return std::tuple(-each.weight, each.name, each.key); });
    return threads;
}

/// Samples with no period get the usual time from one to the next.
void giveLengths(std::vector<Stretch>& stretches)
{
    std::ranges::sort(stretches, {}, &Stretch::start);
    std::vector<int64_t> gaps;
    for (size_t next = 1; next < stretches.size(); ++next)
        gaps.push_back(saturated(Int128(stretches[next].start) - stretches[next - 1].start));
    std::erase(gaps, 0);
    const auto middle = gaps.begin() + std::ssize(gaps) / 2;
    std::ranges::nth_element(gaps, middle);
    constexpr int64_t millisecond = 1'000'000;
    const int64_t usual = gaps.empty() ? millisecond : *middle;
    for (Stretch& stretch : stretches)
        stretch.end = stretch.end > stretch.start ? stretch.end : endOfSpan(stretch.start, usual);
}

constexpr int stateBits = 8;

/// An item is a row of the result's paths, and then a state.
std::vector<Stretch> stretchesOfThread(const Result& result, const EventScope& scope, const ThreadKeys& keys,
                                       uint64_t thread, const std::stop_token& stop)
{
    const ThreadStates states(*result.events().type, result.profile().code.strings);
    const std::span<const uint32_t> rows = result.shaped->rowsOfBuckets(0);
    const bool areSpans = result.events().measure.meaning.kind == MeasureKind::Span;
    std::vector<Stretch> stretches;
    for (const EventRun& run : scope.runs) {
        throwIfStopped(stop);
        scope.forEachIn(run, [&](size_t row, bool) {
            const int64_t start = run.block->timeAt(row);
            if (start == noTime || keys.at(*run.block, row).value_or(0) != thread)
                return;
            const int64_t own = run.lengths ? run.lengths->weightAt(row) : 0;
            stretches.push_back({start,
                                 endOfSpan(start, std::max({own, run.block->period.nanoseconds, int64_t(areSpans)})),
                                 uint64_t(rows[run.buckets[row]]) << stateBits | uint8_t(states.at(*run.block, row))});
        });
    }
    giveLengths(stretches);
    return innermostStretches(std::move(stretches));
}

/// Builds paths whose rows are in the order in which they are added.
class RowsInOrder {
public:
    void add(std::span<const LabelId> path, int64_t length, std::optional<ThreadState> state)
    {
        const auto shared = uint32_t(std::ranges::mismatch(path, m_last).in1 - path.begin());
        if (m_rows.empty() || shared < path.size() || shared < m_last.size()) {
            const std::span<LabelId> own = m_storage.allocate(path.size() - shared);
            std::ranges::copy(path.subspan(shared), own.begin());
            m_rows.push_back({own.data(), uint32_t(path.size()), shared});
            m_weights.weights.emplace_back();
            m_weights.states.emplace_back();
            m_last.assign(path.begin(), path.end());
        }
        m_weights.weights.back().value += length;
        if (state)
            m_weights.states.back().of[size_t(*state)] += double(length);
    }

    [[nodiscard]] CallTreePtr takeTree(const Result& result, int64_t length)
    {
        const WeightScale scale = {.measure = std::string(timeMeasure),
                                   .unit = std::string(units::nanoseconds),
                                   .magnitude = {length, 0},
                                   .threadStates = statesIn(m_weights),
                                   .isInTimeOrder = true};
        return std::make_shared<const CallTree>(
            result.shaped->labels(),
            std::make_shared<const SortedPaths>(std::move(m_rows), Buffer<uint32_t>(), std::move(m_storage)), m_weights,
            scale, Widths::After);
    }

private:
    Buffer<Path> m_rows;
    Arena<LabelId> m_storage;
    RowWeights m_weights;
    std::vector<LabelId> m_last;
};

} // namespace

FlameChart flameChartOf(const Result& result, std::optional<uint64_t> thread, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    const ThreadKeys keys(*side.type);
    const EventScope scope(result, side.mask, {}, stop);
    FlameChart chart
        = {side.type->holdsSums ? std::vector<ChartThread>() : chartThreadsOf(result, scope, keys, stop), 0, {}};
    if (chart.threads.empty())
        return chart;
    chart.shown = size_t(std::ranges::find(chart.threads, thread, &ChartThread::key) - chart.threads.begin())
        % chart.threads.size();
    const std::vector<Stretch> stretches = stretchesOfThread(result, scope, keys, chart.threads[chart.shown].key, stop);

    const TimeSpan whole = wholeSpan(result);
    const int64_t from = std::max(whole.from, side.choice.range.from.value_or(whole.from));
    const int64_t last = std::max(whole.to, stretches.empty() ? whole.to : stretches.back().end);
    const int64_t to = std::clamp(side.choice.range.to.value_or(last), from,
                                  std::max(from, std::min(last, endOfSpan(from, std::numeric_limits<int64_t>::max()))));
    const bool hasStates = bool(ThreadStates(*side.type, result.profile().code.strings));
    RowsInOrder rows;
    PathReader read(*result.shaped->paths());
    int64_t now = from;
    for (const Stretch& stretch : stretches) {
        throwIfStopped(stop);
        const int64_t start = std::max(stretch.start, from);
        const int64_t end = std::min(stretch.end, to);
        if (start >= end)
            continue;
        if (start > now)
            rows.add({}, start - now, {});
        rows.add(read(stretch.item >> stateBits), end - start,
                 hasStates ? std::optional(ThreadState(uint8_t(stretch.item))) : std::nullopt);
        now = end;
    }
    rows.add({}, to - now, {});

    const auto shown = std::make_shared<Result>(result);
    shown->view.baseline.reset();
    shown->view.inverted = false;
    shown->view.zoom.clear();
    shown->sides.resize(1);
    shown->topDown = rows.takeTree(result, to - from);
    shown->bottomUp.reset();
    shown->search = std::make_shared<const SearchHits>(findMatches(*shown->topDown, result.view.search, stop));
    shown->chartThread = chart.threads[chart.shown].name;
    shown->chartRange = {from, to};
    chart.result = shown;
    return chart;
}

} // namespace emberglass
