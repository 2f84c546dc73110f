#pragma once

#include <QStringList>

class QPainter;
class QPalette;
class QPointF;
class QRectF;

namespace emberglass {

/// A tooltip that is painted into the view: it is there at once, and its text is never markup. The first line is bold.
void paintHoverCard(QPainter& painter, const QPalette& palette, const QRectF& bounds, const QPointF& pointer,
                    const QStringList& lines);

} // namespace emberglass
