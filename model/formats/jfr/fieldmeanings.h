#pragma once

#include "profile/events.h"

namespace emberglass::jfr {

/// What the metadata says of an event type besides its fields.
struct TypeTraits {
    bool hasStack = false;
    bool isPeriodic = false;
};

/// States which fields are spans or levels, their roles, and which are details or private.
void stateFieldMeanings(EventType& part, TypeTraits traits);

} // namespace emberglass::jfr
