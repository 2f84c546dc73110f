#pragma once

#include "query/query.h"

namespace emberglass {

/// What a user must know to take a result's numbers rightly: what the recorder left out, which snapshot or reading
/// they are of, and which files have no part in them.
[[nodiscard]] QStringList caveatsOn(const Result& result);

/// "61 lost, 238 kept", or nothing if no event was lost.
[[nodiscard]] QString describeLosses(const EventType& type);

} // namespace emberglass
