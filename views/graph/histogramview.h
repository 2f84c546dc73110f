#pragma once

#include "query/analyses/distribution.h"

#include <QWidget>

namespace emberglass {

/// Weight by the value of a numeric attribute. Dragging over bars chooses their range.
class HistogramView : public QWidget {
    Q_OBJECT

public:
    HistogramView();

    void setDistribution(std::shared_ptr<const Distribution> distribution);

Q_SIGNALS:
    void rangeChosen(Cell least, Cell greatest);

protected:
    void paintEvent(QPaintEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] size_t binAt(double x) const;
    /// The bins under the pointer or in the drag, or else all.
    [[nodiscard]] std::span<const HistogramBin> markedBins() const;

    std::shared_ptr<const Distribution> m_distribution;
    std::optional<size_t> m_pressedBin;
    std::optional<size_t> m_pointedBin;
};

} // namespace emberglass
