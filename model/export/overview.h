#pragma once

#include "profile/profile.h"

/// What a profile holds, as `emberglass info` prints it.
namespace emberglass {

[[nodiscard]] QString overviewAsText(const Profile& profile);
[[nodiscard]] QString overviewAsJson(const Profile& profile);

} // namespace emberglass
