#pragma once

#include "profile/profile.h"

/// What a profile holds, as `emberglass info` prints it.
namespace emberglass {

[[nodiscard]] QString overviewAsText(const ProfilePtr& shared);
[[nodiscard]] QString overviewAsJson(const ProfilePtr& shared);

} // namespace emberglass
