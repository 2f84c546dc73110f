#pragma once

#include "panes/pane.h"
#include "query/analyses/timeline.h"

namespace emberglass {

/// Weight over time, folded: seconds across, and the fractions of a second up. What recurs makes a pattern.
class HeatMapPane : public Pane {
    Q_OBJECT

public:
    explicit HeatMapPane(Session& session);

    /// The middle of the cell that holds that time.
    [[nodiscard]] QPointF pointOf(int64_t time) const;

Q_SIGNALS:
    void hovered(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    static constexpr size_t cellsInColumn = 50;

    void refresh(const ResultPtr& result) override;
    void clear() override;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QRectF rectOf(size_t cell) const;
    [[nodiscard]] size_t cellAt(const QPointF& point) const;
    [[nodiscard]] int64_t cellLength() const { return (m_span.to - m_span.from) / int64_t(m_cells.size()); }
    [[nodiscard]] TimeRange rangeOf(size_t first, size_t last) const;

    TimeSpan m_span;
    std::vector<Tally> m_cells; ///< In time order.
    std::function<QString(double)> m_describeWeight;
    std::optional<size_t> m_dragStart;
};

} // namespace emberglass
