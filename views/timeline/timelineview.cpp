#include "timeline/timelineview.h"

#include "base/tr.h"
#include "base/units.h"
#include "flame/colors.h"
#include "theme/palette.h"
#include "theme/style.h"

#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace emberglass {
namespace {

constexpr double grabPixels = 4;

} // namespace

TimelineView::TimelineView()
{
    setAccessibleName(Tr::tr("Timeline"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setTimeline({}, {});
}

void TimelineView::setTimeline(Timeline timeline, std::function<QString(double)> describeWeight)
{
    m_timeline = std::move(timeline);
    m_describeWeight = std::move(describeWeight);
    const int line = fontMetrics().height();
    setFixedHeight(line + std::max(line * 5 / 2, hasLanes() ? int(m_timeline.lanes.size()) * (line + 1) : 0));
    update();
}

void TimelineView::setRanges(const TimeRange& selected, const TimeRange& baseline)
{
    m_range = selected;
    m_baselineRange = baseline;
    setAccessibleDescription(selected.isSet() ? describeRange(selected) : QString());
    update();
}

size_t TimelineView::binCount() const
{
    constexpr int barPixels = 5;
    return std::max(1, width() / barPixels);
}

QRectF TimelineView::plot() const
{
    const int names = hasLanes() || m_keepsRoomForNames ? roomForNames(*this) : 0;
    return QRectF(rect()).adjusted(names, 0, 0, -fontMetrics().height());
}

QRectF TimelineView::laneRect(size_t lane) const
{
    const double height = plot().height() / double(m_timeline.lanes.size());
    return {plot().left(), double(lane) * height, plot().width(), height};
}

const Lane* TimelineView::laneAt(double y) const
{
    const double lane = y / plot().height() * double(m_timeline.lanes.size());
    return lane >= 0 && lane < double(m_timeline.lanes.size()) ? &m_timeline.lanes[size_t(lane)] : nullptr;
}

void TimelineView::setStartDate(std::optional<int64_t> date)
{
    m_startDate = date;
}

void TimelineView::keepRoomForNames(bool keeps)
{
    m_keepsRoomForNames = keeps;
    update();
}

TimeAxis TimelineView::axis() const
{
    return {m_timeline.span, plot().left(), std::max(1.0, plot().width()), m_startDate};
}

TimeSpan TimelineView::spanOf(const TimeRange& range) const
{
    return {range.from.value_or(m_timeline.span.from), range.to.value_or(m_timeline.span.to)};
}

std::optional<int64_t> TimelineView::oppositeEnd(double x) const
{
    const TimeSpan ends = spanOf(m_range);
    if (m_range.isSet() && std::abs(x - xOf(ends.from)) <= grabPixels)
        return ends.to;
    return m_range.isSet() && std::abs(x - xOf(ends.to)) <= grabPixels ? std::optional(ends.from) : std::nullopt;
}

void TimelineView::paintBaseline(QPainter& painter, const Lane& lane, const QRectF& rect, double tallest) const
{
    if (lane.baselineBins.empty() || tallest <= 0)
        return;
    QPolygonF steps;
    const double binWidth = rect.width() / double(lane.baselineBins.size());
    for (double left = rect.left(); const Tally& bin : lane.baselineBins) {
        const double y = std::round(rect.bottom()) - 1 - std::floor(bin.weight / tallest * (rect.height() - 2));
        steps << QPointF(std::round(left), y) << QPointF(std::round(left + binWidth), y);
        left += binWidth;
    }
    painter.save();
    painter.setPen(palette().text().color());
    painter.drawPolyline(steps);
    painter.restore();
}

void TimelineView::paintScale(QPainter& painter, double tallest) const
{
    if (tallest <= 0 || m_baselineRange.isSet())
        return;
    const double binLength = m_timeline.span.length() / double(m_timeline.lanes.front().bins.size());
    const QString text
        = Tr::tr("up to %1 in %2").arg(m_describeWeight(tallest), formatQuantity(binLength, units::nanoseconds));
    const QRectF area(0, 0, fontMetrics().horizontalAdvance(text) + 12, fontMetrics().height());
    QColor backing = palette().base().color();
    backing.setAlpha(170);
    painter.fillRect(area, backing);
    painter.save();
    painter.setPen(mutedTextColor(palette()));
    painter.drawText(area, Qt::AlignCenter, text);
    painter.restore();
}

void TimelineView::paintLanes(QPainter& painter) const
{
    const auto weightOf = [](const Lane& lane) {
        return std::accumulate(lane.bins.begin(), lane.bins.end(), 0.0,
                               [](double sum, const Tally& bin) { return sum + bin.weight; });
    };
    double whole = 0;
    for (const Lane& lane : m_timeline.lanes)
        whole += weightOf(lane);
    const QColor allColor = blend(palette().base().color(), accentColor(palette()), 0.5);
    for (size_t index = 0; index < m_timeline.lanes.size(); ++index) {
        const Lane& lane = m_timeline.lanes[index];
        const QRectF rect = laneRect(index);
        // Each lane has its own scale, or one spike would flatten them all. Their shares compare them.
        double tallest = std::ranges::max(lane.bins, {}, &Tally::weight).weight;
        for (const Tally& bin : lane.baselineBins)
            tallest = std::max(tallest, bin.weight);
        if (index % 2 == 1)
            painter.fillRect(rect.adjusted(-rect.left(), 0, 0, 0), palette().alternateBase());
        const auto paintBar = [&](size_t bin, double weight, const QColor& color) {
            const auto edge = [&](size_t each) {
                return std::round(rect.left() + rect.width() * double(each) / double(lane.bins.size()));
            };
            const double height = std::ceil(weight / tallest * (rect.height() - 2));
            if (weight > 0)
                painter.fillRect(
                    QRectF(edge(bin), std::round(rect.bottom()) - height, edge(bin + 1) - edge(bin), height), color);
        };
        for (size_t bin = 0; bin < lane.bins.size(); ++bin) {
            paintBar(bin, lane.bins[bin].weight, allColor);
            paintBar(bin, lane.bins[bin].selectedWeight, isDark(palette()) ? QColor(0xFFD9A8) : QColor(0x8F2F0A));
        }
        paintBaseline(painter, lane, rect, tallest);
        if (!hasLanes()) {
            paintScale(painter, tallest);
            continue;
        }
        const QRectF name(6, rect.top(), rect.left() - 12, rect.height());
        const QString share = formatShare(whole > 0 ? weightOf(lane) / whole : 0);
        const int room = int(name.width()) - fontMetrics().horizontalAdvance(share + ' ');
        painter.drawText(name, Qt::AlignVCenter, fontMetrics().elidedText(lane.name, Qt::ElideMiddle, room));
        painter.drawText(name, Qt::AlignVCenter | Qt::AlignRight, share);
    }
}

void TimelineView::paintRanges(QPainter& painter) const
{
    painter.setClipRect(plot());
    const auto areaOf = [this](const TimeRange& range) {
        return QRectF(QPointF(xOf(spanOf(range).from), 0), QPointF(xOf(spanOf(range).to), plot().bottom()));
    };
    axis().paintRange(painter, *this, m_range, plot().bottom());
    if (m_baselineRange.isSet() && m_baselineRange != m_range) {
        painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
        painter.drawRect(areaOf(m_baselineRange).adjusted(0, 0, 0, -1));
        painter.drawText(areaOf(m_baselineRange).adjusted(4, 1, 0, 0), Tr::tr("baseline"));
    }
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(QRectF(0, 0, width(), plot().height()), palette().base());
    if (m_timeline.lanes.empty() || plot().width() <= 0)
        return;
    paintLanes(painter);
    axis().paint(painter, *this, plot().bottom(),
                 m_timeline.lanes.front().baselineBins.empty() ? QString() : Tr::tr("bars: after · line: before"));
    paintRanges(painter);
    painter.end();
    paintFocusRing(*this, *this);
}

void TimelineView::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        Q_EMIT resized();
}

void TimelineView::leaveEvent(QEvent* /*event*/)
{
    Q_EMIT hovered({});
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (event->button() != Qt::LeftButton || m_timeline.lanes.empty())
        event->ignore();
    else if (point.x() >= plot().left())
        m_drag = {point.x(), oppositeEnd(point.x()).value_or(timeAt(point.x()))};
    else if (const Lane* lane = laneAt(point.y()))
        Q_EMIT laneClicked(*lane);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (m_drag) {
        const auto [from, to] = std::minmax({m_drag->anchor, timeAt(point.x())});
        if (from < to && (m_drag->hasMoved || std::abs(point.x() - m_drag->startX) > grabPixels))
            Q_EMIT rangeChosen({from, to}, std::exchange(m_drag->hasMoved, true));
        return;
    }
    const bool isOnName = point.x() < plot().left();
    setCursor(isOnName ? Qt::PointingHandCursor : oppositeEnd(point.x()) ? Qt::SizeHorCursor : Qt::IBeamCursor);
    const Lane* lane = laneAt(point.y());
    if (!lane || isOnName) {
        Q_EMIT hovered(lane ? lane->name : QString());
        return;
    }
    const size_t index = std::min(lane->bins.size() - 1,
                                  size_t((point.x() - plot().left()) / plot().width() * double(lane->bins.size())));
    const Tally& bin = lane->bins[index];
    const QString before
        = lane->baselineBins.empty() ? QString() : m_describeWeight(lane->baselineBins[index].weight) + " → ";
    QStringList parts
        = {lane->name, axis().describe(point.x()), before + m_describeWeight(bin.weight),
           bin.selectedWeight > 0
               ? Tr::tr("%1 of it in the selected function").arg(formatShare(bin.selectedWeight / bin.weight))
               : QString(),
           Tr::tr("drag to choose a time range")};
    parts.removeAll(QString());
    Q_EMIT hovered(parts.join(QStringLiteral(" · ")));
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, {});
        drag && !drag->hasMoved && !oppositeEnd(drag->startX))
        Q_EMIT rangeChosen({}, false);
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const auto [from, to] = axis().afterWheel(*event);
    Q_EMIT spanWanted(from, to);
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const int direction = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (direction == 0 || m_timeline.lanes.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const double step = plot().width() / 20;
    double from = m_range.isSet() ? xOf(spanOf(m_range).from) : plot().left();
    double to = m_range.isSet() ? xOf(spanOf(m_range).to) : from + step;
    const double shift
        = m_range.isSet() ? std::clamp(direction * step, -plot().width(), std::max(0.0, plot().right() - to)) : 0;
    if (event->modifiers() & Qt::ShiftModifier) {
        to += shift;
    } else {
        to += std::max(shift, plot().left() - from);
        from += shift;
    }
    if (timeAt(from) < timeAt(to))
        Q_EMIT rangeChosen({timeAt(from), timeAt(to)}, event->isAutoRepeat());
}

} // namespace emberglass
