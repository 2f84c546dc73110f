#pragma once

#include <QString>

#include <string>
#include <vector>

namespace emberglass {

/// "Did you mean …?", or the names themselves where none is near.
[[nodiscard]] QString suggestionFor(std::string_view wrong, const std::vector<std::string>& names);

} // namespace emberglass
