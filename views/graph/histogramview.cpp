#include "graph/histogramview.h"

#include "base/printable.h"
#include "base/tr.h"
#include "theme/palette.h"

#include <QMouseEvent>
#include <QPainter>

namespace emberglass {
namespace {

std::optional<std::pair<Cell, Cell>> valuesIn(std::span<const HistogramBin> bins)
{
    std::optional<std::pair<Cell, Cell>> range;
    for (const HistogramBin& bin : bins) {
        if (bin.count > 0)
            range = {range ? range->first : bin.least, bin.greatest};
    }
    return range;
}

} // namespace

HistogramView::HistogramView()
{
    setAccessibleName(Tr::tr("Histogram"));
    setMouseTracking(true);
    setFixedHeight(5 * fontMetrics().height());
    hide();
}

void HistogramView::setDistribution(std::shared_ptr<const Distribution> distribution)
{
    m_distribution = std::move(distribution);
    m_pressedBin = m_pointedBin = std::nullopt;
    const bool hasBaseline = m_distribution && m_distribution->baselineAttribute;
    setToolTip(Tr::tr("Drag over bars to keep their range")
               + (hasBaseline ? '\n' + Tr::tr("bars: after · line: before") : QString()));
    setVisible(m_distribution && m_distribution->bins.size() > 1);
    update();
}

QRectF HistogramView::plot() const
{
    return QRectF(rect()).adjusted(6, 4, -6, -fontMetrics().height() - 2);
}

size_t HistogramView::binAt(double x) const
{
    const auto count = double(m_distribution->bins.size());
    return size_t(std::clamp((x - plot().left()) / plot().width() * count, 0.0, count - 1));
}

std::span<const HistogramBin> HistogramView::markedBins() const
{
    if (!m_pointedBin)
        return m_distribution->bins;
    const auto [first, last] = std::minmax({*m_pointedBin, m_pressedBin.value_or(*m_pointedBin)});
    return std::span(m_distribution->bins).subspan(first, last - first + 1);
}

void HistogramView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_distribution || m_distribution->bins.empty())
        return;
    const std::vector<HistogramBin>& bins = m_distribution->bins;
    const double tallest = std::max(std::ranges::max(bins, {}, &HistogramBin::weight).weight,
                                    std::ranges::max(bins, {}, &HistogramBin::baselineWeight).baselineWeight);
    const double barWidth = plot().width() / double(bins.size());
    const auto leftOf
        = [&](const HistogramBin& bin) { return std::round(plot().left() + double(&bin - bins.data()) * barWidth); };
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const std::span<const HistogramBin> marked = markedBins();
    if (m_pointedBin)
        painter.fillRect(
            QRectF(leftOf(marked.front()), plot().top(), barWidth * double(marked.size()), plot().height()),
            accentColor(palette(), 40));
    for (const HistogramBin& bin : bins) {
        const double height = bin.count == 0 ? 0 : 1 + (tallest > 0 ? bin.weight / tallest * (plot().height() - 1) : 0);
        painter.fillRect(QRectF(leftOf(bin), plot().bottom() - height, std::max(1.0, std::floor(barWidth) - 1), height),
                         accentColor(palette(), bin.keptCount > 0 ? 200 : 60));
        if (bin.baselineWeight > 0) {
            const double top = plot().bottom() - 1 - bin.baselineWeight / tallest * (plot().height() - 1);
            painter.fillRect(QRectF(leftOf(bin), top, std::max(1.0, std::floor(barWidth) - 1), 2), palette().text());
        }
    }
    const auto range = valuesIn(marked);
    if (!range)
        return;
    const QRectF axis(plot().bottomLeft(), QPointF(plot().right(), height()));
    painter.setPen(m_pointedBin ? palette().text().color() : mutedTextColor(palette()));
    const auto label = [&](Cell value) {
        return fontMetrics().elidedText(printable(m_distribution->attribute.toDisplayText(value, {})), Qt::ElideLeft,
                                        int(axis.width() / 2));
    };
    painter.drawText(axis, Qt::AlignVCenter | Qt::AlignLeft, label(range->first));
    painter.drawText(axis, Qt::AlignVCenter | Qt::AlignRight, label(range->second));
    if (m_distribution->isLogarithmic && !m_pointedBin)
        painter.drawText(axis, Qt::AlignCenter, Tr::tr("log scale"));
}

void HistogramView::leaveEvent(QEvent* /*event*/)
{
    m_pointedBin.reset();
    update();
}

void HistogramView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_pressedBin = binAt(event->position().x());
    else
        event->ignore();
}

void HistogramView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_distribution && !m_distribution->bins.empty())
        m_pointedBin = binAt(event->position().x());
    update();
}

void HistogramView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_pressedBin)
        return;
    m_pointedBin = binAt(event->position().x());
    const auto range = valuesIn(markedBins());
    m_pressedBin.reset();
    if (range)
        Q_EMIT rangeChosen(range->first, range->second);
}

} // namespace emberglass
