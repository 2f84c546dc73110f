#pragma once

#include "query/analyses/tracks.h"
#include "timeline/timeaxis.h"
#include <QWidget>

namespace emberglass {

/// Draws levels and pauses over time, each with its name and its scale.
class TracksView : public QWidget {
    Q_OBJECT

public:
    TracksView();

    void setTracks(std::vector<Track> tracks);
    void setTime(const TimeSpan& span, const TimeRange& range, std::optional<int64_t> startDate);

Q_SIGNALS:
    void spanWanted(double from, double to);
    void hovered(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] int trackHeight() const { return fontMetrics().height() + 4; }
    [[nodiscard]] TimeAxis axis() const;
    void paintTrack(QPainter& painter, const Track& track, const QRectF& rect) const;

    std::vector<Track> m_tracks;
    TimeAxis m_axis;
    TimeRange m_range;
};

} // namespace emberglass
