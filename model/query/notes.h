#pragma once

#include "query/query.h"

namespace emberglass {

/// Why a result is empty, what its filter could not see, and its caveats.
[[nodiscard]] QStringList notesOn(const Result& result, const std::stop_token& stop);

/// The notices of its profiles, and its own notes.
[[nodiscard]] QStringList noticesOf(const Result& result);

/// The steps from the whole type to a selection, for people: its conditions and its time range.
[[nodiscard]] QStringList describeChoice(const EventChoice& choice);

} // namespace emberglass
