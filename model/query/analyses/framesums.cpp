#include "query/analyses/framesums.h"

#include "base/error.h"
#include "base/parallel.h"
#include "query/analyses/membership.h"

namespace emberglass {

std::vector<Totals> sumFramesBy(const Result& result, const FrameSelection& frame,
                                const std::function<uint32_t(const FrameRef&)>& keyOf, const std::stop_token& stop)
{
    struct Sum : Totals {
        size_t lastBucket = 0; ///< From 1.
    };
    std::vector<Totals> totals;
    for (size_t index = 0; index < result.sides.size(); ++index) {
        const WeighedEvents& side = *result.sides[index];
        const StackShaper& shaper = result.shaped->shaper(index);
        std::vector<uint32_t> keys(shaper.entryCount(), noKey);
        for (uint32_t position = 0; position < keys.size(); ++position) {
            throwIfStopped(stop);
            if (const StackShaper::Entry& entry = shaper.entry(position); entry.frame)
                keys[position] = keyOf({side.profile.get(), entry.location, entry.frame, shaper.label(position)});
            if (keys[position] != noKey && keys[position] >= totals.size())
                totals.resize(keys[position] + 1);
        }

        const std::vector<Membership> members = classifyBuckets(result, frame, index, stop);
        std::vector<std::vector<Sum>> workers(workerCount());
        parallelSlices(members.size(), 1 << 13, stop, [&](size_t begin, size_t end, size_t worker) {
            std::vector<Sum>& sums = workers[worker];
            sums.resize(totals.size());
            Buffer<uint32_t> positions;
            for (size_t bucket = begin; bucket < end; ++bucket) {
                if (members[bucket] != Membership::Selected || side.bucketWeights[bucket] == 0)
                    continue;
                const Weights weights = result.weightsOfBucket(index, bucket);
                shaper.apply(side.buckets().all[bucket].stack, positions);
                uint32_t innermost = noKey;
                for (const uint32_t position : positions) {
                    innermost = keys[position] == noKey ? innermost : keys[position];
                    if (keys[position] != noKey
                        && std::exchange(sums[keys[position]].lastBucket, bucket + 1) != bucket + 1)
                        sums[keys[position]].total += weights;
                }
                if (innermost != noKey)
                    sums[innermost].innermost += weights;
                if (const uint32_t leaf = keys[positions.back()]; leaf != noKey)
                    sums[leaf].self += weights;
            }
        });
        for (const std::vector<Sum>& sums : workers) {
            for (size_t key = 0; key < sums.size(); ++key) {
                totals[key].self += sums[key].self;
                totals[key].innermost += sums[key].innermost;
                totals[key].total += sums[key].total;
                totals[key].isUsed |= sums[key].lastBucket != 0;
            }
        }
    }
    return totals;
}

} // namespace emberglass
