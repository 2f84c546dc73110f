#include "query/sortedpaths.h"

#include "profile/error.h"
#include "profile/parallel.h"

namespace emberglass {
namespace {

struct SortItem {
    const LabelId* labels;
    uint32_t size;
    uint32_t item;
    uint32_t shared; ///< With the item before it in its run.
    uint32_t next; ///< 1 + its label after the shared ones, or 0 if it ends there.

    void setShared(uint32_t count)
    {
        shared = count;
        next = count < size ? labels[count] + 1 : 0;
    }
    /// Of two candidates to follow the same item, the one with the greater rank comes first.
    [[nodiscard]] uint64_t rank() const { return uint64_t(shared) << 32 | ~next; }
};

uint32_t sharedLength(const SortItem& first, const SortItem& second, uint32_t known)
{
    const uint32_t limit = std::min(first.size, second.size);
    constexpr uint32_t stride = 4;
    while (known + stride <= limit
           && std::memcmp(first.labels + known, second.labels + known, stride * sizeof(LabelId)) == 0)
        known += stride;
    while (known < limit && first.labels[known] == second.labels[known])
        ++known;
    return known;
}

/// Stacks share long beginnings, which a plain sort would compare again and again. Here each candidate knows how much
/// it shares with the last item put out, so most steps never look at a path, and none looks at a shared part.
void mergeRuns(SortItem* left, SortItem* middle, SortItem* end, SortItem* out, const std::stop_token& stop)
{
    SortItem* right = middle;
    for (size_t step = 1; left != middle && right != end; ++step) {
        if (step % 4096 == 0)
            throwIfStopped(stop);
        if (constexpr ptrdiff_t ahead = 4; middle - left > ahead && end - right > ahead) {
            __builtin_prefetch(left[ahead].labels + left[ahead].shared);
            __builtin_prefetch(right[ahead].labels + right[ahead].shared);
        }
        if (left->rank() != right->rank()) {
            *out++ = *(left->rank() > right->rank() ? left++ : right++);
            continue;
        }
        const uint32_t shared = sharedLength(*left, *right, left->shared);
        const bool leftIsFirst
            = shared == left->size || (shared < right->size && left->labels[shared] < right->labels[shared]);
        (leftIsFirst ? right : left)->setShared(shared);
        *out++ = *(leftIsFirst ? left++ : right++);
    }
    std::copy(right, end, std::copy(left, middle, out));
}

/// Merges sorted runs of `width` items into runs of `finalWidth`. Each round swaps the roles of the two arrays.
void mergeUpTo(SortItem* from, SortItem* to, size_t count, size_t width, size_t finalWidth, const std::stop_token& stop)
{
    for (; width < finalWidth; width *= 2, std::swap(from, to)) {
        for (size_t begin = 0; begin < count; begin += 2 * width)
            mergeRuns(from + begin, from + std::min(count, begin + width), from + std::min(count, begin + 2 * width),
                      to + begin, stop);
    }
}

void sortItems(Buffer<SortItem>& items, const std::stop_token& stop)
{
    Buffer<SortItem> spare(items.size());
    // The first rounds are done slice by slice, while a slice's paths are in the cache. They are even in number.
    constexpr size_t sliceSize = 1 << 10;
    parallelSlices(items.size(), sliceSize, stop, [&](size_t begin, size_t end, size_t) {
        mergeUpTo(&items[begin], &spare[begin], end - begin, 1, sliceSize, stop);
    });
    for (size_t width = sliceSize; width < items.size(); width *= 2) {
        parallelSlices(items.size(), 2 * width, stop, [&](size_t begin, size_t end, size_t) {
            mergeUpTo(&items[begin], &spare[begin], end - begin, width, 2 * width, stop);
        });
        items.swap(spare);
    }
}

} // namespace

SortedPaths sortPaths(size_t itemCount, const std::stop_token& stop,
                      const std::function<bool(size_t, std::vector<LabelId>&)>& pathOf)
{
    SortedPaths sorted;
    sorted.storage.resize(workerCount());
    Buffer<SortItem> items(itemCount);
    parallelSlices(itemCount, 1 << 12, stop, [&](size_t begin, size_t end, size_t worker) {
        std::vector<LabelId> path;
        Arena<LabelId> arena = std::move(sorted.storage[worker]); // Keeps the workers off each other's cache lines.
        for (size_t item = begin; item < end; ++item) {
            const std::span<const LabelId> kept = pathOf(item, path) ? arena.store(path) : std::span<const LabelId>();
            items[item] = {kept.data(), uint32_t(kept.size()), uint32_t(item), 0, 0};
            items[item].setShared(0);
        }
        sorted.storage[worker] = std::move(arena);
    });
    std::erase_if(items, [](const SortItem& item) { return item.size == 0; });
    sortItems(items, stop);

    sorted.rowOfItem.assign(itemCount, SortedPaths::noRow);
    for (const SortItem& item : items) {
        if (item.shared < item.size) // Else it equals the one before it.
            sorted.rows.push_back({item.labels, item.size, item.shared});
        sorted.rowOfItem[item.item] = uint32_t(sorted.rows.size() - 1);
    }
    return sorted;
}

} // namespace emberglass
