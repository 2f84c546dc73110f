#include "timeline/tracksview.h"

#include "base/printable.h"
#include "base/units.h"
#include "theme/palette.h"
#include <QMouseEvent>
#include <QPainter>

namespace emberglass {

TracksView::TracksView()
{
    setMouseTracking(true);
    setFixedHeight(0);
}

void TracksView::setTracks(std::vector<Track> tracks)
{
    m_tracks = std::move(tracks);
    QStringList titles;
    for (const Track& track : m_tracks)
        titles << track.choice.title;
    setAccessibleDescription(titles.join(", "));
    setFixedHeight(int(m_tracks.size()) * trackHeight());
    update();
}

void TracksView::setTime(const TimeSpan& span, const TimeRange& range, std::optional<int64_t> startDate)
{
    m_axis = {.span = span, .startDate = startDate};
    m_range = range;
    update();
}

TimeAxis TracksView::axis() const
{
    return {m_axis.span, double(roomForNames(*this)), std::max(1.0, double(width() - roomForNames(*this))),
            m_axis.startDate};
}

void TracksView::paintTrack(QPainter& painter, const Track& track, const QRectF& rect) const
{
    const TimeAxis time = axis();
    auto first = std::ranges::lower_bound(track.points, time.span.from, {}, &Track::Point::time);
    first -= first != track.points.begin();
    const auto heightOf = [&](double value) {
        return track.greatest > 0 ? std::max(0.0, value) / track.greatest * (rect.height() - 3) : 0;
    };
    const double scale = time.width / time.span.length();
    QPolygonF line;
    for (const Track::Point& point : std::span(first, track.points.end())) {
        const double x = time.left + (double(point.time) - double(time.span.from)) * scale;
        if (track.holdsSpans)
            painter.fillRect(QRectF(x, rect.bottom() - 1 - std::max(2.0, heightOf(point.value)),
                                    std::max(1.0, point.value * scale), std::max(2.0, heightOf(point.value))),
                             errorColor(palette()));
        else
            line << QPointF(x, rect.bottom() - 1.5 - heightOf(point.value));
        if (point.time >= time.span.to)
            break;
    }
    painter.setPen(accentColor(palette()));
    painter.drawPolyline(line);
}

void TracksView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const TimeAxis time = axis();
    for (int top = 0; const Track& track : m_tracks) {
        const QRectF name(6, top, time.left - 12, trackHeight());
        const QString scale = "≤ " + printable(formatQuantity(track.greatest, track.unit));
        const int room = int(name.width()) - fontMetrics().horizontalAdvance(scale + ' ');
        painter.setPen(palette().text().color());
        painter.drawText(name, Qt::AlignVCenter, fontMetrics().elidedText(track.choice.title, Qt::ElideLeft, room));
        painter.setPen(mutedTextColor(palette()));
        painter.drawText(name, Qt::AlignVCenter | Qt::AlignRight, scale);
        painter.fillRect(QRect(0, top + trackHeight() - 1, width(), 1), palette().window());
        const QRectF plot(time.left, top, time.width, trackHeight());
        painter.save();
        painter.setClipRect(plot);
        paintTrack(painter, track, plot);
        painter.restore();
        top += trackHeight();
    }
    time.paintRange(painter, *this, m_range, height());
}

void TracksView::mouseMoveEvent(QMouseEvent* event)
{
    const auto index = size_t(std::max(0, event->pos().y()) / trackHeight());
    if (index >= m_tracks.size() || m_tracks[index].points.empty())
        return;
    const Track& track = m_tracks[index];
    const TimeAxis time = axis();
    const int64_t pointed = time.timeAt(event->position().x());
    auto point = std::ranges::lower_bound(track.points, pointed, {}, &Track::Point::time);
    if (point == track.points.end()
        || (point != track.points.begin()
            && double(pointed) - double(point[-1].time) < double(point->time) - double(pointed)))
        --point;
    Q_EMIT hovered(QStringLiteral("%1 · %2 · %3")
                       .arg(track.choice.title, time.describe(time.xOf(point->time)),
                            printable(formatQuantity(point->value, track.unit))));
}

void TracksView::leaveEvent(QEvent* /*event*/)
{
    Q_EMIT hovered({});
}

void TracksView::wheelEvent(QWheelEvent* event)
{
    const auto [from, to] = axis().afterWheel(*event);
    Q_EMIT spanWanted(from, to);
}

} // namespace emberglass
