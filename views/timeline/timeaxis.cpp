#include "timeline/timeaxis.h"

#include "base/tr.h"
#include "base/units.h"
#include "theme/palette.h"
#include <QPainter>
#include <QWheelEvent>
#include <QWidget>

namespace emberglass {
namespace {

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

QString clockText(int64_t startDate, int64_t time)
{
    return formatQuantity(double(startDate) + double(time), units::date).section(' ', 1);
}

} // namespace

double TimeAxis::xOf(int64_t time) const
{
    return left + std::clamp((double(time) - double(span.from)) / span.length(), -1.0, 2.0) * width;
}

int64_t TimeAxis::timeAt(double x) const
{
    const double grain = roundStep(span.length() / width / 2);
    const double time = std::round((double(span.from) + (x - left) / width * span.length()) / grain) * grain;
    return time <= double(span.from) ? span.from : time >= double(span.to) ? span.to : int64_t(time);
}

QString TimeAxis::describe(double x) const
{
    const QString time = timeText(double(timeAt(x)), span.length() / width);
    return startDate ? QStringLiteral("%1 (%2)").arg(time, clockText(*startDate, timeAt(x))) : time;
}

std::pair<double, double> TimeAxis::afterWheel(const QWheelEvent& event) const
{
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const bool pans = event.modifiers() & Qt::ShiftModifier || std::abs(notches.x()) > std::abs(notches.y());
    const double length = span.length();
    const double newLength = pans ? length : length / std::pow(1.35, notches.y());
    const double part = std::clamp((event.position().x() - left) / width, 0.0, 1.0);
    const double from
        = double(span.from) + (pans ? -length * (notches.x() + notches.y()) / 12 : part * (length - newLength));
    return {from, from + newLength};
}

void TimeAxis::paint(QPainter& painter, const QWidget& widget, double top, QString key) const
{
    constexpr double pixelsPerTick = 100;
    const double step = roundStep(span.length() * pixelsPerTick / width);
    const int height = widget.fontMetrics().height();
    QFont small = widget.font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.save();
    painter.setFont(small);
    painter.setPen(mutedTextColor(widget.palette()));
    if (key.isEmpty() && startDate)
        key = Tr::tr("ends at %1").arg(clockText(*startDate, span.to));
    const double end = left + width - painter.fontMetrics().horizontalAdvance(key) - (key.isEmpty() ? 0 : 12);
    painter.drawText(QRectF(left, top, width, height), Qt::AlignVCenter | Qt::AlignRight, key);
    const double first = std::ceil(double(span.from) / step);
    for (int tick = 0; tick < width && (first + tick) * step < double(span.to); ++tick) {
        const double x = std::round(xOf(int64_t((first + tick) * step)));
        const QString text = timeText((first + tick) * step, step);
        if (x < end)
            painter.drawLine(QLineF(x, top, x, top + 4));
        if (x + 3 + painter.fontMetrics().horizontalAdvance(text) < end)
            painter.drawText(QRectF(x + 3, top, width, height), Qt::AlignVCenter, text);
    }
    painter.restore();
}

void TimeAxis::paintRange(QPainter& painter, const QWidget& widget, const TimeRange& range, double bottom) const
{
    if (!range.isSet())
        return;
    QColor veil = widget.palette().window().color();
    veil.setAlpha(170);
    const double from = std::clamp(xOf(range.from.value_or(span.from)), left - 1, left + width + 1);
    const double to = std::clamp(xOf(range.to.value_or(span.to)), left - 1, left + width + 1);
    const QRectF plot(left, 0, width, bottom);
    painter.fillRect(QRectF(left, 0, from - left, bottom) & plot, veil);
    painter.fillRect(QRectF(to, 0, left + width - to, bottom) & plot, veil);
    for (const double x : {from, to})
        painter.fillRect(QRectF(x - 1, 0, 2, bottom) & plot, widget.palette().highlight());
}

std::optional<TimeSpan> spanWithin(const TimeSpan& whole, double from, double to)
{
    constexpr double shortest = 1'000;
    const double length = std::max(to - from, shortest);
    if (length >= whole.length())
        return {};
    const auto start
        = Int128(std::clamp(from, double(whole.from), std::max(double(whole.from), double(whole.to) - length)));
    return TimeSpan{saturated(start), saturated(start + Int128(length))};
}

int roomForNames(const QWidget& widget)
{
    return 28 * widget.fontMetrics().horizontalAdvance('0');
}

} // namespace emberglass
