#pragma once

#include "formats/otlp/series.h"

namespace emberglass::otlp {

/// Sets `standard` for the kinds of one scope's profiles.
void chooseForStandardTypes(std::vector<std::vector<SeriesKind>>& kinds, ProfileBuilder& builder);

/// Ranks a file's parts, which have `kinds`, and adds the standard types. `declared` is the type that the file says to
/// show first, or 0.
void addStandardViews(std::vector<EventType>& parts, const std::vector<SeriesKind>& kinds, StringId declared,
                      bool isOwnExport);

} // namespace emberglass::otlp
