#include "widgets/hovercard.h"

#include "flame/colors.h"

#include <QPainter>
#include <QPalette>

namespace emberglass {

void paintHoverCard(QPainter& painter, const QPalette& palette, const QRectF& bounds, const QPointF& pointer,
                    const QStringList& lines)
{
    constexpr double padding = 7;
    constexpr double gap = 16;
    constexpr qsizetype longestTitle = 1'500;
    constexpr int flags = Qt::TextWrapAnywhere;
    const QRectF room(0, 0, std::min(760.0, bounds.width() - 4 * padding), bounds.height());
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    const QString title = lines.front().left(longestTitle);
    const QString body = lines.mid(1).join('\n');
    const QRectF titleRect = QFontMetricsF(bold).boundingRect(room, flags, title);
    const QRectF bodyRect = body.isEmpty() ? QRectF() : QFontMetricsF(plain).boundingRect(room, flags, body);

    QRectF card(0, 0, std::max(titleRect.width(), bodyRect.width()) + 2 * padding + 6,
                titleRect.height() + bodyRect.height() + 2 * padding);
    const bool fitsBelow = pointer.y() + gap + card.height() <= bounds.bottom();
    const bool fitsRight = pointer.x() + gap + card.width() <= bounds.right();
    const double top = std::max(bounds.top(), fitsBelow ? pointer.y() + gap : pointer.y() - gap - card.height());
    const bool coversRow = top <= pointer.y() && pointer.y() <= top + card.height();
    const double left
        = fitsRight ? pointer.x() + gap : (coversRow ? pointer.x() - gap : bounds.right() - 2) - card.width();
    card.moveTo(std::round(std::max(bounds.left(), left)) + 0.5, std::round(top) + 0.5);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(palette.base().color(), palette.text().color(), 0.35));
    painter.setBrush(blend(palette.base().color(), palette.text().color(), 0.03));
    painter.drawRoundedRect(card, 5, 5);
    painter.setPen(palette.text().color());
    painter.drawText(card.adjusted(padding, padding + titleRect.height(), -padding, 0), flags, body);
    painter.setFont(bold);
    painter.drawText(card.adjusted(padding, padding, -padding, 0), flags, title);
    painter.restore();
}

} // namespace emberglass
