#pragma once

#include <QProxyStyle>

namespace emberglass {

/// A tool button with this property is drawn as a chip.
constexpr const char* chipProperty = "isChip";

/// Fusion, since other styles ignore parts of a palette, with what it lacks in dark colours. Unlike style sheets, it
/// follows a change of palette.
class Style : public QProxyStyle {
public:
    Style();

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
};

/// Outlines `area` while `owner` has the focus and the keyboard has been used to move it.
void paintFocusRing(const QWidget& owner, QWidget& area);

} // namespace emberglass
