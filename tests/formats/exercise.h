#pragma once

#include "profile/profile.h"
#include "query/view.h"

namespace emberglass::testing {

/// Takes a profile through a query to an SVG. It may be refused only for having no events or too great a sum. Any other
/// failure is thrown as a logic_error, which no caller takes for the refusal of a damaged file.
void drawView(const ProfilePtr& profile, const View& view);
/// The same with a type, measure, filter and grouping that `choice` picks.
void exercise(const ProfilePtr& profile, size_t choice);

} // namespace emberglass::testing
