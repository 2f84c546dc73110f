#pragma once

#include <QString>

#include <string_view>

namespace emberglass {

/// Text from a profile, made safe for a terminal, a label or XML: control characters become their visible symbols,
/// such as ␛, and those that reorder text or are no characters become U+FFFD.
[[nodiscard]] QString printable(QString text);
[[nodiscard]] QString printable(std::string_view utf8);

} // namespace emberglass
