#pragma once

#include <QIcon>

namespace emberglass {

enum class Glyph { Left, Right, Up, Down, Close, Search, Filter, ZoomIn, ZoomOut, Lanes, Notice };
/// Drawn in the text colour of the moment, so it is sharp at any scale and follows the theme.
[[nodiscard]] QIcon iconOf(Glyph glyph);

} // namespace emberglass
