#include "query/sampling.h"

#include "base/decimal.h"
#include "base/error.h"

#include <cmath>

namespace emberglass {

Buffer<Sampling> samplingByBucket(const WeighedEvents& side, int64_t factor, const std::stop_token& stop)
{
    const Meaning& meaning = side.measure.meaning;
    if (meaning.kind != MeasureKind::SampleCount && !side.type->hasMeasure(meaning.samples))
        return {};
    const Measure counter
        = meaning.kind == MeasureKind::SampleCount ? side.measure : resolveMeasure(*side.type, meaning.samples);
    const auto oneSample = double(powerOfTen(counter.scale));
    Buffer<Sampling> sums(side.bucketWeights.size());
    for (const EventRun& run : eventRuns(side, side.mask)) {
        throwIfStopped(stop);
        for (size_t row = run.begin; row < run.end; ++row) {
            const double weight = double(run.weight(row)) * double(factor);
            if (!run.isSelected(row) || weight == 0)
                continue;
            const double count = counter.column
                ? std::max(1.0,
                           std::abs(double(run.partInRange(run.block->column(*counter.column).weightAt(row), row)))
                               / oneSample)
                : 1;
            sums[run.buckets[row]] += {count, weight * weight / count};
        }
    }
    return sums;
}

} // namespace emberglass
