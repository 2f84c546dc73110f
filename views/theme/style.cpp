#include "theme/style.h"

#include "flame/colors.h"
#include "theme/palette.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace emberglass {
namespace {

void paintRounded(QPainter& painter, const QRect& rect, double radius, const QColor& outline,
                  const QBrush& fill = Qt::NoBrush)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace

Style::Style()
    : QProxyStyle("Fusion")
{
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ToolBarItemSpacing: return 4;
    case PM_ToolBarFrameWidth:
    case PM_ToolBarItemMargin:
    case PM_MenuPanelWidth: return 1;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* answer) const
{
    // A list that scrolls, rather than a menu as tall as the screen.
    return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const QColor edge = blend(palette.window().color(), palette.windowText().color(), 0.35);
    if (element == PE_PanelButtonTool && widget && widget->property(chipProperty).toBool()) {
        const bool isAimedAt = option->state & (State_MouseOver | State_HasFocus);
        paintRounded(*painter, option->rect.adjusted(0, 1, 0, -1), 8, accentColor(palette, 120),
                     accentColor(palette, isAimedAt ? 95 : 36));
    } else if (element == PE_FrameFocusRect) {
        if (option->state & State_KeyboardFocusChange)
            paintRounded(*painter, option->rect, 2, palette.link().color());
    } else if (element == PE_FrameMenu) {
        paintRounded(*painter, option->rect, 0, edge);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox)
            paintRounded(*painter, option->rect, 0, edge);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        header && element == CE_HeaderLabel) {
        QStyleOptionHeader padded = *header;
        padded.rect.adjust(3, 0, -3, 0); // In line with the cells' text.
        QProxyStyle::drawControl(element, &padded, painter, widget);
    } else if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator) {
        const QColor line = blend(option->palette.base().color(), option->palette.text().color(), 0.2);
        painter->fillRect(option->rect.left() + 6, option->rect.center().y(), option->rect.width() - 12, 1, line);
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void paintFocusRing(const QWidget& owner, QWidget& area)
{
    if (!owner.hasFocus() || !owner.window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    QPainter painter(&area);
    paintRounded(painter, area.rect(), 0, owner.palette().link().color());
}

} // namespace emberglass
