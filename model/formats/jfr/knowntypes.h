#pragma once

#include "profile/builder.h"

namespace emberglass::jfr {

/// Adds what is known of the JDK's and async-profiler's event types: their natural weights, which to show first, the
/// union `allocations`, the producer, and notices of events that the recorder dropped.
void applyKnownTypes(Recording& recording, ProfileBuilder& builder);

} // namespace emberglass::jfr
