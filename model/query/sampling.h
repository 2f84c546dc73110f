#pragma once

#include "query/weighedevents.h"
#include "query/weights.h"

namespace emberglass {

/// The samples in each bucket, with their weights times `factor`. Empty unless the file says that the weights are
/// samples, or are estimated from samples that it counts.
[[nodiscard]] Buffer<Sampling> samplingByBucket(const WeighedEvents& side, int64_t factor, const std::stop_token& stop);

} // namespace emberglass
