#pragma once

#include "profile/events.h"

namespace emberglass {

/// Gives descriptions, roles and privacy to the free keys of pprof and OTLP, by OpenTelemetry's conventions.
void describeWellKnownKeys(EventType& type);

} // namespace emberglass
