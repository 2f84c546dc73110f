#pragma once

#include "query/query.h"

namespace emberglass {

/// The events that a landmark marks.
[[nodiscard]] EventChoice choiceFor(const Landmark& landmark);

/// Of the earliest of those, the innermost frame outside the landmark's library files.
[[nodiscard]] FrameSelection frameBehind(const Landmark& landmark, const ProfilePtr& profile,
                                         const std::stop_token& stop = {});

} // namespace emberglass
