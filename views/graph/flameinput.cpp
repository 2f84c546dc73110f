#include "graph/flameview.h"
#include "query/analyses/membership.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace emberglass {

void FlameView::hover(std::optional<QPointF> pointer)
{
    const bool wasInside = std::exchange(m_pointer, pointer).has_value();
    const FlameBox* box = pointer ? boxUnder(*pointer) : nullptr;
    if (pointer || wasInside)
        Q_EMIT hovered(box ? describe(*box).first(2).join(QStringLiteral(" · ")) : QString());
    viewport()->update();
}

void FlameView::pick(const Node& node)
{
    setSelection(selectionOf(*m_tree, m_isInverted, node));
    Q_EMIT picked(m_selection);
}

void FlameView::magnify(double factor, double x)
{
    const Viewport shown = currentViewport();
    const Offset anchor = shown.from + shown.span() * x / viewport()->width();
    moveViewport({anchor - (anchor - shown.from) / factor, anchor + (shown.to - anchor) / factor});
}

void FlameView::walk(int sideways, int deeper)
{
    const Node from = m_selectedNode.value_or(m_zoomed);
    std::optional<Node> next;
    if (deeper > 0 || from.depth == 0) {
        next = m_tree->widestChild(from);
    } else if (!m_selectedNode) {
        next = from;
    } else if (deeper < 0) {
        next = m_tree->lineage(from)[from.depth - 1];
    } else {
        for (const FlameBox& box : boxesInRows(m_boxes, int(from.depth), int(from.depth))) {
            if (!box.isFiller && (sideways < 0 ? box.node.begin < from.begin : !next && box.node.begin > from.begin))
                next = box.node;
        }
    }
    if (next) {
        pick(*next);
        reveal(*next);
    }
}

bool FlameView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        hover({});
    return QAbstractScrollArea::viewportEvent(event);
}

void FlameView::mousePressEvent(QMouseEvent* event)
{
    const FlameBox* box = boxUnder(event->position());
    if (event->button() == Qt::LeftButton && !m_boxes.empty())
        m_drag = {event->position(), currentViewport(), verticalScrollBar()->value()};
    else if (event->button() == Qt::RightButton && box && !box->isFiller)
        pick(box->node);
    else
        event->ignore();
}

void FlameView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = m_drag ? event->position() - m_drag->start : QPointF();
    if (!m_drag || (!m_drag->hasMoved && moved.manhattanLength() < QApplication::startDragDistance())) {
        hover(event->position());
        return;
    }
    m_drag->hasMoved = true;
    viewport()->setCursor(Qt::ClosedHandCursor);
    hover({});
    const double shift = moved.x() / viewport()->width() * m_drag->viewport.span();
    moveViewport({m_drag->viewport.from - shift, m_drag->viewport.to - shift});
    verticalScrollBar()->setValue(m_drag->scroll - int(moved.y()));
}

void FlameView::mouseReleaseEvent(QMouseEvent* event)
{
    viewport()->unsetCursor();
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    const FlameBox* box = boxUnder(event->position());
    if (drag && !drag->hasMoved && !(box && box->isFiller))
        pick(box ? box->node : m_tree->root());
}

void FlameView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const FlameBox* box = event->button() == Qt::LeftButton ? boxUnder(event->position()) : nullptr;
    if (!box) {
        event->ignore();
    } else if (box->isFiller) {
        moveViewport(Viewport::of(*m_tree, box->node));
    } else {
        const Node node = box->node;
        pick(node);
        if (node == m_zoomed)
            resetViewport();
        Q_EMIT zoomRequested(m_tree->pathOf(node));
    }
}

void FlameView::wheelEvent(QWheelEvent* event)
{
    if (m_boxes.empty())
        return;
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const bool isShifted = event->modifiers() & Qt::ShiftModifier;
    if (event->modifiers() & Qt::ControlModifier) {
        magnify(std::pow(1.35, notches.y()), event->position().x());
    } else if (isShifted || std::abs(notches.x()) > std::abs(notches.y())) {
        const Viewport shown = currentViewport();
        const double shift = shown.span() * (notches.x() + notches.y()) / 12;
        moveViewport({shown.from - shift, shown.to - shift});
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void FlameView::keyPressEvent(QKeyEvent* event)
{
    const int up = m_look.isIcicle ? -1 : 1;
    const QRectF selected = m_selectedNode ? rectOf(m_selection.path) : QRectF();
    const double anchor = selected.isEmpty() ? viewport()->width() / 2.0 : selected.center().x();
    switch (m_boxes.empty() || event->modifiers() & (Qt::AltModifier | Qt::ControlModifier) ? 0 : event->key()) {
    case Qt::Key_Left: walk(-1, 0); break;
    case Qt::Key_Right: walk(1, 0); break;
    case Qt::Key_Up: walk(0, up); break;
    case Qt::Key_Down: walk(0, -up); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: magnify(1.5, anchor); break;
    case Qt::Key_Minus: magnify(1 / 1.5, anchor); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        resetViewport();
        Q_EMIT zoomRequested(m_selectedNode ? m_selection.path : FramePath());
        break;
    case Qt::Key_Escape:
        if (m_look.zoom.empty() && !freeViewport())
            pick(m_tree->root());
        resetViewport();
        Q_EMIT zoomRequested({});
        break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace emberglass
