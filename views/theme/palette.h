#pragma once

#include <QPalette>

namespace emberglass {

[[nodiscard]] bool isDark(const QPalette& palette);
[[nodiscard]] QColor accentColor(const QPalette& palette, int alpha = 255);
[[nodiscard]] QColor mutedTextColor(const QPalette& palette);
[[nodiscard]] QColor errorColor(const QPalette& palette);

} // namespace emberglass
