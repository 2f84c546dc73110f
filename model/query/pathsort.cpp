#include "query/pathsort.h"

#include "base/error.h"
#include "base/parallel.h"

#include <bit>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace emberglass {
namespace {

/// Labels are compared so many at a time, so as many must be readable after each path.
constexpr uint32_t labelsInStride = 8;

/// A path in a sorted run. What it shares with the one before it is never looked at again, so that need not be kept.
struct SortItem {
    /// Of two candidates to follow the same path, the one with the greater rank comes first.
    uint64_t rank;
    const LabelId* own;
    uint32_t ownCount;
    uint32_t item;

    [[nodiscard]] uint32_t shared() const { return uint32_t(rank >> 32); }
    /// Some labels must be left.
    void shareMore(uint32_t count)
    {
        own += count;
        ownCount -= count;
        rank = uint64_t(shared() + count) << 32 | ~*own;
    }
};

using SortedRun = std::span<SortItem>;

uint32_t equalLabels(const LabelId* first, const LabelId* second, uint32_t limit)
{
#ifdef __SSE2__
    const auto compare = [&](uint32_t at) {
        return _mm_cmpeq_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(first + at)),
                               _mm_loadu_si128(reinterpret_cast<const __m128i*>(second + at)));
    };
    for (uint32_t at = 0;; at += labelsInStride) {
        const uint32_t count
            = std::countr_one(uint32_t(_mm_movemask_epi8(_mm_packs_epi32(compare(at), compare(at + 4))))) / 2;
        if (count < labelsInStride || at + count >= limit)
            return std::min(at + count, limit);
    }
#else
    return uint32_t(std::mismatch(first, first + limit, second).first - first);
#endif
}

/// A merge sort in which each candidate knows how much it shares with the last path put out. Stacks have long common
/// beginnings, and this way most steps never look at a path, and none looks at a shared part.
/// The literature calls this LCP merge sort, for "longest common prefix".
///
///     last put out   main run parse
///     left           main run read      shares 2    comes first, since it shares more; no label is compared
///     right          main stop          shares 1
///
/// Only candidates that share as much and go on with the same label are compared, from there on. What the two then
/// turn out to have in common is added to the share of the one that waits.
class PathSorter {
public:
    PathSorter(size_t itemCount, const PathMaker& pathOf, const std::stop_token& stop)
        : m_stop(stop)
        , m_workers(workerCount(), Worker{pathOf})
        , m_items(itemCount)
        , m_twins(itemCount)
    {
    }

    std::shared_ptr<const SortedPaths> sort()
    {
        constexpr size_t sliceSize = 1 << 11;
        std::vector<SortedRun> runs((m_items.size() + sliceSize - 1) / sliceSize);
        parallelSlices(m_items.size(), sliceSize, m_stop, [&](size_t begin, size_t end, size_t worker) {
            runs[begin / sliceSize] = sortSlice(begin, end, m_workers[worker]);
        });
        for (Buffer<SortItem> spare(m_items.size()); runs.size() > 1; m_items.swap(spare)) {
            std::vector<SortedRun> merged((runs.size() + 1) / 2);
            runs.emplace_back();
            SortItem* out = spare.data();
            for (size_t pair = 0; pair < merged.size(); out += merged[pair++].size())
                merged[pair] = {out, runs[2 * pair].size() + runs[2 * pair + 1].size()};
            parallelFor(merged.size(), m_stop, [&](size_t pair, size_t) {
                merged[pair] = merge(runs[2 * pair], runs[2 * pair + 1], merged[pair].data());
            });
            runs = std::move(merged);
        }
        return pathsOf(runs.empty() ? SortedRun() : runs[0]);
    }

private:
    struct alignas(64) Worker {
        PathMaker pathOf;
        Arena<LabelId> storage = {};
        std::vector<LabelId> labels = {}; ///< The whole paths of a slice.
        Buffer<SortItem> items = {};
        Buffer<SortItem> spare = {};
    };

    /// Sorts paths while they are in the cache, and stores only what each does not share.
    SortedRun sortSlice(size_t begin, size_t end, Worker& worker)
    {
        worker.labels.clear();
        worker.items.clear();
        Buffer<LabelId> path;
        for (size_t item = begin; item < end; ++item) {
            const bool isKept = worker.pathOf(item, path) && !path.empty();
            m_twins[item] = isKept ? uint32_t(item) : SortedPaths::noRow;
            if (!isKept)
                continue;
            worker.labels.insert(worker.labels.end(), path.begin(), path.end());
            worker.items.push_back({~path[0], nullptr, uint32_t(path.size()), uint32_t(item)});
        }
        worker.labels.resize(worker.labels.size() + labelsInStride);
        for (const LabelId* next = worker.labels.data(); SortItem& item : worker.items)
            item.own = std::exchange(next, next + item.ownCount);
        worker.spare.assign(worker.items.begin(), worker.items.end());
        const SortedRun run = sortInto(worker.items, worker.spare.data());

        size_t labelCount = labelsInStride;
        for (const SortItem& item : run)
            labelCount += item.ownCount;
        LabelId* out = worker.storage.allocate(labelCount).data();
        for (SortItem& item : run)
            item.own = std::exchange(out, std::copy_n(item.own, item.ownCount, out));
        std::fill_n(out, labelsInStride, 0);
        return {m_items.data() + begin, std::ranges::copy(run, m_items.data() + begin).out};
    }

    /// `out` must start as a copy of `items`, since each level swaps their roles.
    SortedRun sortInto(std::span<SortItem> items, SortItem* out)
    {
        if (items.size() <= 1)
            return {out, items.size()};
        const size_t half = items.size() / 2;
        return merge(sortInto({out, half}, items.data()),
                     sortInto({out + half, items.size() - half}, items.data() + half), out);
    }

    /// Of two equal paths only the first is kept.
    SortedRun merge(SortedRun first, SortedRun second, SortItem* const start)
    {
        SortItem* left = first.data();
        SortItem* right = second.data();
        SortItem* const leftEnd = left + first.size();
        SortItem* const rightEnd = right + second.size();
        SortItem* out = start;
        for (size_t step = 1; left != leftEnd && right != rightEnd; ++step) {
            if (step % 4096 == 0)
                throwIfStopped(m_stop);
            bool leftIsFirst = left->rank > right->rank;
            if (left->rank == right->rank) {
                const uint32_t equal = equalLabels(left->own, right->own, std::min(left->ownCount, right->ownCount));
                if (equal == left->ownCount && equal == right->ownCount) {
                    m_twins[right++->item] = left->item;
                    *out++ = *left++;
                    continue;
                }
                leftIsFirst
                    = (equal == left->ownCount) | ((equal < right->ownCount) & (left->own[equal] < right->own[equal]));
                (leftIsFirst ? right : left)->shareMore(equal);
            }
            *out++ = *(leftIsFirst ? left : right);
            left += leftIsFirst;
            right += !leftIsFirst;
        }
        return {start, std::copy(right, rightEnd, std::copy(left, leftEnd, out))};
    }

    std::shared_ptr<const SortedPaths> pathsOf(SortedRun run)
    {
        Buffer<Path> rows(run.size());
        Buffer<uint32_t> rowOfItem(m_twins.size());
        for (uint32_t row = 0; row < run.size(); ++row) {
            rows[row] = {run[row].own, run[row].shared() + run[row].ownCount, run[row].shared()};
            rowOfItem[run[row].item] = row;
        }
        for (size_t item = 0; item < m_twins.size(); ++item)
            rowOfItem[item] = m_twins[item] == SortedPaths::noRow ? SortedPaths::noRow : rowOfItem[m_twins[item]];
        Arena<LabelId> storage;
        for (const Worker& worker : m_workers)
            storage.share(worker.storage);
        return std::make_shared<const SortedPaths>(std::move(rows), std::move(rowOfItem), std::move(storage));
    }

    const std::stop_token& m_stop;
    std::vector<Worker> m_workers;
    Buffer<SortItem> m_items;
    Buffer<uint32_t> m_twins; ///< For each item an earlier one with the same path, or else itself.
};

} // namespace

std::shared_ptr<const SortedPaths> sortPaths(size_t itemCount, const std::stop_token& stop, const PathMaker& pathOf)
{
    return PathSorter(itemCount, pathOf, stop).sort();
}

} // namespace emberglass
