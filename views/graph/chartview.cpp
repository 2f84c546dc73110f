#include "graph/chartview.h"

#include "base/printable.h"
#include "base/tr.h"
#include "flame/captions.h"
#include "query/analyses/membership.h"
#include "theme/palette.h"
#include "widgets/actions.h"
#include "widgets/itemview.h"
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace emberglass {

ChartView::ChartView()
{
    setAccessibleName(Tr::tr("Flame chart"));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    const auto magnify = [this](double factor) {
        const TimeSpan span = axis().span;
        const double margin = span.length() * (1 - 1 / factor) / 2;
        zoomTo(double(span.from) + margin, double(span.to) - margin);
    };
    const auto pan = [this](double part) {
        const TimeSpan span = axis().span;
        zoomTo(double(span.from) + part * span.length(), double(span.to) + part * span.length());
    };
    addLocalAction(this, Tr::tr("Show less time"), {Qt::Key_Plus}, [=] { magnify(2); });
    addLocalAction(this, Tr::tr("Show more time"), {Qt::Key_Minus}, [=] { magnify(0.5); });
    addLocalAction(this, Tr::tr("Earlier"), {Qt::Key_Left}, [=] { pan(-0.2); });
    addLocalAction(this, Tr::tr("Later"), {Qt::Key_Right}, [=] { pan(0.2); });
    addLocalAction(this, Tr::tr("Show all the time"), {Qt::Key_Escape}, [this] {
        m_zoom.reset();
        layOut();
    });
}

void ChartView::setChart(ResultPtr chart)
{
    if (!chart || !m_chart || chart->chartRange != m_chart->chartRange)
        m_zoom.reset();
    m_chart = std::move(chart);
    layOut();
}

void ChartView::setSelectedName(const std::string& name)
{
    m_selectedName = name;
    viewport()->update();
}

void ChartView::setColors(ColorScheme scheme)
{
    m_painter.colors.scheme = scheme;
    viewport()->update();
}

TimeSpan ChartView::whole() const
{
    return m_chart ? TimeSpan{m_chart->chartRange.from.value_or(0), m_chart->chartRange.to.value_or(1)} : TimeSpan();
}

TimeAxis ChartView::axis() const
{
    return {m_zoom.value_or(whole()), 0, double(std::max(1, viewport()->width())),
            m_chart ? m_chart->profile().startDate : std::nullopt};
}

std::optional<Viewport> ChartView::zoomedViewport() const
{
    if (!m_zoom)
        return {};
    return Viewport{Offset(m_zoom->from) - whole().from, Offset(m_zoom->to) - whole().from};
}

FlameRows ChartView::rows() const
{
    // The root, which is all the time, lies behind the axis.
    return {double(-verticalScrollBar()->value()), double(fontMetrics().height() + 2), true};
}

void ChartView::zoomTo(double from, double to)
{
    m_zoom = spanWithin(whole(), from, to);
    layOut();
}

void ChartView::layOut()
{
    m_boxes.clear();
    if (m_chart) {
        const CallTree& tree = *m_chart->topDown;
        m_boxes = layOutFlame(tree, zoomedViewport().value_or(Viewport::of(tree, tree.root())), viewport()->width());
    }
    verticalScrollBar()->setRange(0, std::max(0, int(rowCount(m_boxes) * rows().height) - viewport()->height()));
    verticalScrollBar()->setSingleStep(int(rows().height));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

QRectF ChartView::rectOf(std::string_view name) const
{
    QRectF widest;
    for (const FlameBox& box : m_boxes) {
        if (!box.isFiller && box.width > widest.width() && m_chart->topDown->label(box.node).name == name)
            widest = rows().rect(box);
    }
    return widest;
}

const FlameBox* ChartView::boxUnder(const QPointF& point) const
{
    const FlameBox* box = point.y() < rows().height ? nullptr : boxAt(m_boxes, rows().rowAt(point.y()), point.x());
    return box && !box->isFiller ? box : nullptr;
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    m_painter.colors.isDark = isDark(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), m_painter.colors.background());
    if (m_boxes.empty()) {
        painter.end();
        paintPlaceholder(*viewport(), Tr::tr("This view needs single events with times."));
        return;
    }
    const CallTree& tree = *m_chart->topDown;
    const std::span<const FlameBox> seen
        = boxesInRows(m_boxes, std::max(1, rows().rowAt(0)), rows().rowAt(viewport()->height()));
    m_painter.paint(painter, tree, seen, rows(), m_chart->search.get(), 0);
    for (const FlameBox& box : seen) {
        if (!box.isFiller && !m_selectedName.empty() && tree.label(box.node).name == m_selectedName)
            painter.drawRect(rows().rect(box));
    }
    m_painter.paintLegend(painter, tree.scale(), viewport()->width(), viewport()->height() - rows().height);
    painter.fillRect(QRectF(0, 0, viewport()->width(), rows().height - 1), m_painter.colors.background());
    axis().paint(painter, *this, 0);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    m_lastDragX = event->position().x();
    if (const FlameBox* box = boxUnder(event->position()))
        Q_EMIT picked(selectionOf(*m_chart->topDown, false, box->node));
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const TimeAxis time = axis();
    const double x = event->position().x();
    if (event->buttons() & Qt::LeftButton) {
        const double shift = (std::exchange(m_lastDragX, x) - x) / time.width * time.span.length();
        zoomTo(double(time.span.from) + shift, double(time.span.to) + shift);
    } else if (const FlameBox* box = boxUnder(event->position())) {
        const CallTree& tree = *m_chart->topDown;
        Q_EMIT hovered(QStringLiteral("%1 · %2 · %3")
                           .arg(nameOf(tree, box->node), describeWeights(tree, box->node, {}), time.describe(x)));
    } else {
        Q_EMIT hovered({});
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const FlameBox* box = boxUnder(event->position())) {
        const Viewport part = Viewport::of(*m_chart->topDown, box->node);
        zoomTo(double(part.from + whole().from), double(part.to + whole().from));
    }
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() == Qt::NoModifier && event->angleDelta().x() == 0) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const auto [from, to] = axis().afterWheel(*event);
    zoomTo(from, to);
}

void ChartView::leaveEvent(QEvent* /*event*/)
{
    Q_EMIT hovered({});
}

} // namespace emberglass
