#pragma once

#include "query/analyses/timeline.h"
#include <QRectF>

class QPainter;
class QWheelEvent;
class QWidget;

namespace emberglass {

/// How a stretch of time lies across a widget, the same in every view of time.
struct TimeAxis {
    TimeSpan span;
    double left = 0;
    double width = 1;
    std::optional<int64_t> startDate = {}; ///< Of the profile, in ns since 1970.

    [[nodiscard]] double xOf(int64_t time) const;
    /// Rounded as far as a pixel allows, so that ranges read well.
    [[nodiscard]] int64_t timeAt(double x) const;
    /// "9.30 s (14:03:21.300)"
    [[nodiscard]] QString describe(double x) const;
    /// The start and end that a turn of the wheel asks for: it zooms, or pans with Shift.
    [[nodiscard]] std::pair<double, double> afterWheel(const QWheelEvent& event) const;
    /// The ticks, below `top`. At the right end stands `key` or else the clock time.
    void paint(QPainter& painter, const QWidget& widget, double top, QString key = {}) const;
    /// Dims all but the range.
    void paintRange(QPainter& painter, const QWidget& widget, const TimeRange& range, double bottom) const;
};

/// What of `whole` is shown for a wish. Nothing for all of it.
[[nodiscard]] std::optional<TimeSpan> spanWithin(const TimeSpan& whole, double from, double to);
/// The room for names at the left of the timeline and of the threads.
[[nodiscard]] int roomForNames(const QWidget& widget);

} // namespace emberglass
