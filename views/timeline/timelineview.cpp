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

/// The least of 1, 2, 5, 10, … that is at least `length`.
double roundStep(double length)
{
    const double power = std::pow(10, std::floor(std::log10(std::max(1.0, length))));
    return power * (length <= power ? 1 : length <= 2 * power ? 2 : length <= 5 * power ? 5 : 10);
}

/// With as many digits as it takes to tell times apart that are `step` from each other.
QString timeText(double time, double step)
{
    const int decimals = std::clamp(int(std::ceil(9 - std::log10(step) - 1e-6)), 0, 9);
    return std::abs(time) < 1e6 ? formatQuantity(time, units::nanoseconds)
                                : QLocale().toString(time / 1e9, 'f', decimals) + " s";
}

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
    const int names = hasLanes() ? 28 * fontMetrics().horizontalAdvance('0') : 0;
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

double TimelineView::xOf(int64_t time) const
{
    return plot().left()
        + std::clamp((double(time) - double(m_timeline.span.from)) / m_timeline.span.length(), -1.0, 2.0)
        * plot().width();
}

int64_t TimelineView::timeAt(double x) const
{
    const double part = (x - plot().left()) / plot().width();
    const double grain = roundStep(m_timeline.span.length() / plot().width() / 2);
    const double time = std::round((double(m_timeline.span.from) + part * m_timeline.span.length()) / grain) * grain;
    return time <= double(m_timeline.span.from) ? m_timeline.span.from
        : time >= double(m_timeline.span.to)    ? m_timeline.span.to
                                                : int64_t(time);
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
        if (!hasLanes())
            continue;
        const QRectF name(6, rect.top(), rect.left() - 12, rect.height());
        const QString share = formatShare(whole > 0 ? weightOf(lane) / whole : 0);
        const int room = int(name.width()) - fontMetrics().horizontalAdvance(share + ' ');
        painter.drawText(name, Qt::AlignVCenter, fontMetrics().elidedText(lane.name, Qt::ElideMiddle, room));
        painter.drawText(name, Qt::AlignVCenter | Qt::AlignRight, share);
    }
}

void TimelineView::paintAxis(QPainter& painter) const
{
    constexpr double pixelsPerTick = 100;
    const double step = roundStep(m_timeline.span.length() * pixelsPerTick / plot().width());
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    painter.setPen(mutedTextColor(palette()));
    const QString key
        = m_timeline.lanes.front().baselineBins.empty() ? QString() : Tr::tr("bars: after · line: before");
    const int end = width() - painter.fontMetrics().horizontalAdvance(key) - (key.isEmpty() ? 0 : 12);
    painter.drawText(QRectF(0, plot().bottom(), width(), fontMetrics().height()), Qt::AlignVCenter | Qt::AlignRight,
                     key);
    const double first = std::ceil(double(m_timeline.span.from) / step);
    for (int tick = 0; tick < plot().width() && (first + tick) * step < double(m_timeline.span.to); ++tick) {
        const double x = std::round(xOf(int64_t((first + tick) * step)));
        const QString text = timeText((first + tick) * step, step);
        painter.drawLine(QLineF(x, plot().bottom(), x, plot().bottom() + 4));
        if (x + 3 + painter.fontMetrics().horizontalAdvance(text) < end)
            painter.drawText(QRectF(x + 3, plot().bottom(), width(), fontMetrics().height()), Qt::AlignVCenter, text);
    }
}

void TimelineView::paintRanges(QPainter& painter) const
{
    painter.setClipRect(plot());
    const auto areaOf = [this](const TimeRange& range) {
        return QRectF(QPointF(xOf(spanOf(range).from), 0), QPointF(xOf(spanOf(range).to), plot().bottom()));
    };
    if (m_range.isSet()) {
        QColor veil = palette().window().color();
        veil.setAlpha(170);
        const QRectF area = areaOf(m_range);
        painter.fillRect(QRectF(plot().topLeft(), area.bottomLeft()), veil);
        painter.fillRect(QRectF(area.topRight(), plot().bottomRight()), veil);
        for (const double x : {area.left(), area.right()})
            painter.fillRect(QRectF(x - 1, 0, 2, area.height()), palette().highlight());
    }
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
    paintAxis(painter);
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
        = {lane->name, timeText(double(timeAt(point.x())), m_timeline.span.length() / plot().width()),
           before + m_describeWeight(bin.weight),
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
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const bool pans = event->modifiers() & Qt::ShiftModifier || std::abs(notches.x()) > std::abs(notches.y());
    const double length = m_timeline.span.length();
    const double newLength = pans ? length : length / std::pow(1.35, notches.y());
    const double part = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    const double from = double(m_timeline.span.from)
        + (pans ? -length * (notches.x() + notches.y()) / 12 : part * (length - newLength));
    Q_EMIT spanWanted(from, from + newLength);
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
