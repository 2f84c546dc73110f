#pragma once

#include "profile/profile.h"
#include "query/view.h"

namespace emberglass::testing {

/// Takes a profile through a query to an SVG. Only an Error may come of it, and that is swallowed.
void drawView(const ProfilePtr& profile, const View& view);
/// The same with a type, measure, filter and grouping that `choice` picks.
void exercise(const ProfilePtr& profile, size_t choice);

} // namespace emberglass::testing
