#pragma once

#include "query/analyses/threadrows.h"
#include "timeline/timeaxis.h"
#include <QWidget>

class QScrollBar;

namespace emberglass {

/// A row for each thread or pool of threads, with its states as coloured spans.
class ThreadsView : public QWidget {
    Q_OBJECT

public:
    /// `scrollBar` stands beside it, so that it is as wide as the timeline.
    explicit ThreadsView(QScrollBar& scrollBar);

    void setThreads(std::shared_ptr<const ThreadRows> threads);
    [[nodiscard]] const std::shared_ptr<const ThreadRows>& threads() const { return m_threads; }
    /// The rows rank by the range.
    void setTime(const TimeSpan& span, const TimeRange& range);
    /// The middle of the row with that name, at that time. Null if there is no such row.
    [[nodiscard]] QPointF pointOf(std::string_view name, int64_t time) const;

Q_SIGNALS:
    void chosen(const std::vector<std::string>& threads, const TimeRange& range);
    void spanWanted(double from, double to);
    void hovered(const QString& text);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Line {
        const ThreadPool* pool;
        std::span<const ThreadRow* const> threads;
        bool isHeading; ///< It stands for the whole of a pool of several.

        [[nodiscard]] const std::string& name() const { return isHeading ? pool->name : threads[0]->name; }
    };

    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] TimeAxis axis() const;
    [[nodiscard]] TimeSpan rankedSpan() const;
    /// The nearest. There must be one.
    [[nodiscard]] size_t lineAt(double y) const;
    [[nodiscard]] int topOf(size_t line) const;
    [[nodiscard]] std::pair<const ThreadRow*, const ThreadSlice*> sliceAt(const QPointF& point) const;
    [[nodiscard]] QStringList describeSlice(const QPointF& point) const;
    void rank();
    void listLines();
    void paintLine(QPainter& painter, size_t index) const;

    QScrollBar& m_scrollBar;
    std::shared_ptr<const ThreadRows> m_threads;
    std::vector<ThreadPool> m_pools;
    std::vector<Line> m_lines;
    HashSet<std::string> m_openPools;
    TimeSpan m_span;
    TimeRange m_range;
    std::optional<QLineF> m_drag;
};

} // namespace emberglass
