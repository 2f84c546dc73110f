#pragma once

#include "query/query.h"

namespace emberglass {

/// What a pane says in place of an empty result: why it is empty.
[[nodiscard]] QString notesText(const ResultPtr& result);

} // namespace emberglass
