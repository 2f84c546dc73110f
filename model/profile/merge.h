#pragma once

#include "profile/builder.h"

namespace emberglass {

/// Fills in all of `profile` but its code and stacks: puts the recordings on one clock, joins event types by name and
/// their attributes by key, and gives each attribute one kind and one scale.
void mergeRecordings(std::vector<Recording> recordings, ProfileBuilder& builder, Profile& profile);

} // namespace emberglass
