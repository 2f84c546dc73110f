#include "theme/palette.h"

#include "flame/colors.h"

namespace emberglass {

bool isDark(const QPalette& palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QColor accentColor(const QPalette& palette, int alpha)
{
    QColor color = isDark(palette) ? 0xF0883E : 0xE2661F;
    color.setAlpha(alpha);
    return color;
}

QColor mutedTextColor(const QPalette& palette)
{
    return blend(palette.text().color(), palette.base().color(), 0.42);
}

QColor errorColor(const QPalette& palette)
{
    return isDark(palette) ? 0xFF7B72 : 0xC62828;
}

} // namespace emberglass
