#include "theme/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace emberglass {
namespace {

/// On a grid of 16 by 16.
QPainterPath outlineOf(Glyph glyph)
{
    QPainterPath path;
    const auto line = [&](const QList<QPointF>& points) { path.addPolygon(points); };
    switch (glyph) {
    case Glyph::Left: line({{10, 3}, {5, 8}, {10, 13}}); break;
    case Glyph::Right: line({{6, 3}, {11, 8}, {6, 13}}); break;
    case Glyph::Up: line({{3, 10}, {8, 5}, {13, 10}}); break;
    case Glyph::Down: line({{3, 6}, {8, 11}, {13, 6}}); break;
    case Glyph::Filter: line({{2.5, 3}, {13.5, 3}, {9.5, 8}, {9.5, 13}, {6.5, 11.5}, {6.5, 8}, {2.5, 3}}); break;
    case Glyph::Close:
        line({{4, 4}, {12, 12}});
        line({{12, 4}, {4, 12}});
        break;
    case Glyph::Lanes:
        line({{2.5, 4}, {13.5, 4}});
        line({{2.5, 8}, {9, 8}});
        line({{6, 12}, {13.5, 12}});
        break;
    case Glyph::Notice:
        line({{8, 2}, {14.5, 13.5}, {1.5, 13.5}, {8, 2}});
        line({{8, 6.2}, {8, 9}});
        line({{8, 11.2}, {8, 11.3}});
        break;
    case Glyph::ZoomIn: line({{7, 5}, {7, 9}}); [[fallthrough]];
    case Glyph::ZoomOut: line({{5, 7}, {9, 7}}); [[fallthrough]];
    case Glyph::Search: path.addEllipse({7, 7}, 4.6, 4.6); line({{10.5, 10.5}, {14, 14}});
    }
    return path;
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph)
        : m_glyph(glyph)
    {
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QColor color = QApplication::palette().windowText().color();
        color.setAlpha(mode == QIcon::Disabled ? 60 : 190);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->strokePath(outlineOf(m_glyph), QPen(color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }
    [[nodiscard]] QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

private:
    Glyph m_glyph;
};

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace emberglass
