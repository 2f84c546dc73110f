#pragma once

#include "profile/events.h"

namespace emberglass {

/// Gives every type with threads and times the fields of each type that `encloses`, as `TYPE.KEY`. An event gets those
/// of the innermost span around its start, on its own thread. No event is looked at until such a column is asked for.
void addKeysOfEnclosingEvents(std::vector<EventType>& types);

} // namespace emberglass
