#include "query/analyses/threadrows.h"

#include "base/error.h"
#include "profile/standardtypes.h"
#include <map>

namespace emberglass {
namespace {

std::string poolNameOf(std::string_view name)
{
    const auto isDigit = [](char character) { return character >= '0' && character <= '9'; };
    std::string pool;
    for (size_t at = 0; at < name.size(); ++at) {
        if (!isDigit(name[at]))
            pool += name[at];
        else if (at == 0 || !isDigit(name[at - 1]))
            pool += '*';
    }
    return pool;
}

/// An item of `stretches` is a position in the row's unsorted slices.
void settleRow(ThreadRow& row, std::vector<Stretch> stretches)
{
    const std::vector<ThreadSlice> events = std::exchange(row.slices, {});
    stretches = innermostStretches(std::move(stretches));
    row.slices.reserve(stretches.size());
    row.busyBefore.reserve(stretches.size() + 1);
    row.busyBefore.push_back(0);
    for (const Stretch& stretch : stretches) {
        ThreadSlice& slice = row.slices.emplace_back(events[stretch.item]);
        slice.start = stretch.start;
        slice.end = stretch.end;
        row.busyBefore.push_back(row.busyBefore.back() + (slice.isIdle ? 0 : double(slice.end) - double(slice.start)));
    }
}

} // namespace

double ThreadRow::busyTime(const TimeSpan& span) const
{
    const auto upTo = [&](int64_t time) {
        const auto slice = std::ranges::upper_bound(slices, time, {}, &ThreadSlice::end);
        const bool isWithin = slice != slices.end() && !slice->isIdle && slice->start < time;
        return busyBefore[slice - slices.begin()] + (isWithin ? double(time) - double(slice->start) : 0);
    };
    return upTo(span.to) - upTo(span.from);
}

void ThreadRow::sample(const TimeSpan& span, std::span<const ThreadSlice*> pixels) const
{
    const double step = span.length() / double(pixels.size());
    auto first = slices.begin();
    for (size_t pixel = 0; pixel < pixels.size(); ++pixel) {
        const double from = double(span.from) + step * double(pixel);
        const auto endsBefore = [from](const ThreadSlice& slice) { return double(slice.end) <= from; };
        // The next is most often near, so the search widens from here.
        ptrdiff_t reach = 1;
        while (reach < slices.end() - first && endsBefore(first[reach - 1]))
            reach *= 2;
        first = std::partition_point(first + reach / 2, first + std::min(reach, slices.end() - first), endsBefore);
        constexpr ptrdiff_t mostLooks = 4;
        pixels[pixel] = nullptr;
        double longest = 0;
        for (const ThreadSlice& slice : std::span(first, std::min(mostLooks, slices.end() - first))) {
            const double overlap = std::min(double(slice.end), from + step) - std::max(double(slice.start), from);
            if (overlap > longest) {
                longest = overlap;
                pixels[pixel] = &slice;
            }
        }
    }
}

std::vector<ThreadPool> ThreadRows::rankedPools(const TimeSpan& span) const
{
    std::vector<std::pair<double, const ThreadRow*>> ranked;
    ranked.reserve(rows.size());
    for (const ThreadRow& row : rows)
        ranked.emplace_back(row.busyTime(span), &row);
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
    std::vector<ThreadPool> pools;
    HashMap<std::string, size_t> positions;
    for (const auto& [busy, row] : ranked) {
        const auto [position, isNew] = positions.try_emplace(poolNameOf(row->name), pools.size());
        ThreadPool& pool = isNew ? pools.emplace_back(row->name) : pools[position->second];
        if (pool.name != row->name)
            pool.name = position->first;
        pool.threads.push_back(row);
        pool.busyTime += busy;
    }
    std::ranges::stable_sort(pools, std::greater(), &ThreadPool::busyTime);
    return pools;
}

const EventType* typeOfThreadRows(const WeighedEvents& side)
{
    for (const EventType* type : {side.profile->findType(wallType), side.type}) {
        if (type && type->hasTimes() && !type->holdsSums && ThreadKeys(*type))
            return type;
    }
    return nullptr;
}

ThreadRows threadRowsOf(const ProfilePtr& profile, const EventType& type, const std::stop_token& stop)
{
    const ThreadKeys keys(type);
    const ThreadStates states(type, profile->code.strings);
    const std::optional<size_t> length = type.findLength();
    ThreadRows all = {profile, &type, bool(states)};
    std::vector<std::vector<Stretch>> stretches;
    HashMap<uint64_t, size_t> positions;
    for (const EventBlock& block : type.blocks) {
        for (size_t event = 0; event < block.size(); ++event) {
            throwIfStopped(stop);
            const std::optional<uint64_t> key = keys.at(block, event);
            const int64_t start = block.timeAt(event);
            if (!key || start == noTime)
                continue;
            const auto [position, isNew] = positions.try_emplace(*key, all.rows.size());
            if (isNew) {
                all.rows.emplace_back(keys.nameAt(block, event, profile->code.strings));
                stretches.emplace_back();
            }
            std::vector<ThreadSlice>& slices = all.rows[position->second].slices;
            const int64_t own = length ? block.column(*length).weightAt(event) : 0;
            stretches[position->second].push_back(
                {start, endOfSpan(start, std::max({own, block.period.nanoseconds, int64_t(1)})), slices.size()});
            slices.push_back({0, 0, (*block.stacks)[event], states.at(block, event), states.isIdle(block, event)});
        }
    }
    parallelFor(all.rows.size(), stop,
                [&](size_t row, size_t) { settleRow(all.rows[row], std::move(stretches[row])); });
    std::ranges::stable_sort(all.rows, {}, &ThreadRow::name);
    return all;
}

} // namespace emberglass
