#pragma once

#include "timeline/timeaxis.h"

#include <QWidget>

namespace emberglass {

/// Draws weight over time, and lets the user drag a range on it.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    TimelineView();

    /// `describeWeight` takes a bin's weight.
    void setTimeline(Timeline timeline, std::function<QString(double)> describeWeight);
    void setRanges(const TimeRange& selected, const TimeRange& baseline);
    /// How many bars suit the width.
    [[nodiscard]] size_t binCount() const;
    [[nodiscard]] double xOf(int64_t time) const { return axis().xOf(time); }
    void setStartDate(std::optional<int64_t> date);
    /// So that it lines up with the threads below it.
    void keepRoomForNames(bool keeps);

Q_SIGNALS:
    /// `continues` is set for the later steps of one drag.
    void rangeChosen(const TimeRange& range, bool continues);
    void spanWanted(double from, double to);
    void laneClicked(const Lane& lane);
    void hovered(const QString& text);
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        double startX = 0;
        int64_t anchor = 0; ///< The end of the range that stays.
        bool hasMoved = false;
    };

    [[nodiscard]] bool hasLanes() const { return !m_timeline.lanes.empty() && !m_timeline.lanes.front().name.isNull(); }
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QRectF laneRect(size_t lane) const;
    [[nodiscard]] const Lane* laneAt(double y) const;
    [[nodiscard]] TimeAxis axis() const;
    [[nodiscard]] int64_t timeAt(double x) const { return axis().timeAt(x); }
    /// The other end of the range, if `x` is on one of its ends.
    [[nodiscard]] std::optional<int64_t> oppositeEnd(double x) const;
    [[nodiscard]] TimeSpan spanOf(const TimeRange& range) const;
    void paintBaseline(QPainter& painter, const Lane& lane, const QRectF& rect, double tallest) const;
    void paintLanes(QPainter& painter) const;
    void paintScale(QPainter& painter, double tallest) const;
    void paintRanges(QPainter& painter) const;

    Timeline m_timeline;
    std::function<QString(double)> m_describeWeight;
    TimeRange m_range;
    TimeRange m_baselineRange;
    std::optional<Drag> m_drag;
    std::optional<int64_t> m_startDate;
    bool m_keepsRoomForNames = false;
};

} // namespace emberglass
