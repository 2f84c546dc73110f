#pragma once

#include "flame/flamepainter.h"
#include "query/query.h"
#include "timeline/timeaxis.h"
#include <QAbstractScrollArea>

namespace emberglass {

/// Draws a flame chart, with its root at the top under a time axis.
class ChartView : public QAbstractScrollArea {
    Q_OBJECT

public:
    ChartView();

    /// Keeps the zoom while the chart covers the same time.
    void setChart(ResultPtr chart);
    void setSelectedName(const std::string& name);
    void setColors(ColorScheme scheme);
    /// Nothing unless it is zoomed.
    [[nodiscard]] std::optional<Viewport> zoomedViewport() const;
    /// The widest box with that name. Empty if none is drawn.
    [[nodiscard]] QRectF rectOf(std::string_view name) const;

Q_SIGNALS:
    void picked(const FrameSelection& frame);
    void hovered(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] TimeSpan whole() const;
    [[nodiscard]] TimeAxis axis() const;
    [[nodiscard]] FlameRows rows() const;
    [[nodiscard]] const FlameBox* boxUnder(const QPointF& point) const;
    void zoomTo(double from, double to);
    void layOut();

    ResultPtr m_chart;
    std::optional<TimeSpan> m_zoom;
    std::vector<FlameBox> m_boxes;
    std::string m_selectedName;
    FlamePainter m_painter;
    double m_lastDragX = 0;
};

} // namespace emberglass
