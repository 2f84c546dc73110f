#pragma once

#include "profile/profile.h"
#include "query/view.h"

namespace emberglass {

/// What a view needs of one profile.
struct Needs {
    EventChoice choice;
    std::vector<std::string> groupBy;
};

/// `later`, with the types and attributes that are needed and that only `earlier` has. No event has a value for them,
/// so a filter or grouping that worked on one reading of a file means the same on the next.
[[nodiscard]] ProfilePtr withNeededSchema(ProfilePtr later, const Profile& earlier, std::span<const Needs> needs);

} // namespace emberglass
