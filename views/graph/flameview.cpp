#include "graph/flameview.h"

#include "base/printable.h"
#include "base/tr.h"
#include "flame/captions.h"
#include "query/analyses/membership.h"
#include "query/facts.h"
#include "theme/palette.h"
#include "theme/style.h"
#include "widgets/hovercard.h"
#include "widgets/itemview.h"

#include <QEvent>
#include <QPainter>
#include <QScrollBar>

namespace emberglass {

FlameView::FlameView(const QString& name)
{
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // The rows depend on the width, so it must not come and go.
    viewport()->setMouseTracking(true);
    m_settling.setSingleShot(true);
    m_settling.setInterval(120);
    m_settling.callOnTimeout(this, &FlameView::layOut);
}

void FlameView::present(const CallTreeModel& model, Look look)
{
    const bool isNewPlace = look.zoom != m_look.zoom || model.isInverted() != m_isInverted || !m_tree;
    const int distance = scrolledDistance();
    m_tree = model.tree();
    m_isInverted = model.isInverted();
    m_look = std::move(look);
    m_zoomed = m_tree ? m_tree->follow(m_look.zoom) : Node();
    if (m_tree && m_tree->width(m_zoomed) == 0) // It is only in the other side of a comparison.
        m_zoomed = m_tree->root();
    if (isNewPlace)
        m_window = {0, 1};
    m_drag.reset();
    setSelection(m_selection);
    layOut();
    constexpr int shownAncestors = 3;
    scrollTo(isNewPlace ? (int(m_zoomed.depth) - shownAncestors) * rowHeight() : distance);
}

void FlameView::setSelection(const FrameSelection& selection)
{
    m_selection = selection;
    m_selectedNode = m_tree ? nodeOf(*m_tree, m_isInverted, selection) : std::nullopt;
    m_selectedLabel = m_tree && !selection.isEmpty() ? m_tree->labels().find(selection.name) : std::nullopt;
    setAccessibleDescription(m_selectedNode ? describe({*m_selectedNode}).join(", ") : QString());
    viewport()->update();
}

void FlameView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void FlameView::reveal(const Node& node)
{
    const Viewport shown = currentViewport();
    const Viewport wanted = Viewport::of(*m_tree, node);
    constexpr double leastPixels = 4;
    const bool isTooThin = wanted.span() / shown.span() * viewport()->width() < leastPixels;
    if (wanted.span() > 0 && (isTooThin || wanted.to <= shown.from || wanted.from >= shown.to)) {
        const double span = isTooThin ? wanted.span() * 12 : shown.span();
        const Offset middle = (wanted.from + wanted.to) / 2;
        moveViewport({middle - span / 2, middle + span / 2});
        layOut();
    }
    const int near = (int(node.depth) - 1 - !m_look.showsRoot) * rowHeight();
    scrollTo(std::min(near, std::max(scrolledDistance(), near + 3 * rowHeight() - viewport()->height())));
}

void FlameView::resetViewport()
{
    m_window = {0, 1};
    layOut();
}

std::optional<Viewport> FlameView::freeViewport() const
{
    return m_tree && (m_window.from != 0 || m_window.to != 1) ? std::optional(currentViewport()) : std::nullopt;
}

QRectF FlameView::rectOf(const FramePath& path) const
{
    const Node node = m_tree ? m_tree->follow(path) : Node();
    const auto box
        = std::ranges::find_if(m_boxes, [&](const FlameBox& each) { return !each.isFiller && each.node == node; });
    return box == m_boxes.end() || node.depth != path.size() ? QRectF() : rows().rect(*box);
}

Viewport FlameView::currentViewport() const
{
    const Viewport zoomed = Viewport::of(*m_tree, m_zoomed);
    return {std::max<Offset>(0, std::lerp(zoomed.from, zoomed.to, m_window.from)),
            std::min(m_tree->offset(m_tree->root().end), std::lerp(zoomed.from, zoomed.to, m_window.to))};
}

void FlameView::moveViewport(Viewport wanted)
{
    const Offset whole = m_tree->offset(m_tree->root().end);
    const Viewport zoomed = Viewport::of(*m_tree, m_zoomed);
    if (zoomed.span() <= 0)
        return;
    constexpr double greatestMagnification = 1e10;
    const Offset span = std::clamp<Offset>(wanted.span(), zoomed.span() / greatestMagnification, whole);
    const Offset from = std::clamp<Offset>(wanted.from, 0, whole - span);
    m_window = {(from - zoomed.from) / zoomed.span(), (from + span - zoomed.from) / zoomed.span()};
    layOutVisibleRows();
}

void FlameView::layOutVisibleRows()
{
    const int lastRow = (scrolledDistance() + viewport()->height()) / rowHeight() + 2;
    m_boxes = layOutFlame(*m_tree, currentViewport(), viewport()->width(), 1, lastRow);
    m_settling.start();
    repaintBoxes();
}

void FlameView::layOut()
{
    m_settling.stop();
    const int distance = scrolledDistance();
    m_boxes = m_tree ? layOutFlame(*m_tree, currentViewport(), viewport()->width()) : std::vector<FlameBox>();
    const int spareRows = m_look.showsRoot ? 1 : -1; // The legend needs one.
    QScrollBar& bar = *verticalScrollBar();
    bar.setRange(0, std::max(0, (rowCount(m_boxes) + spareRows) * rowHeight() - viewport()->height()));
    bar.setPageStep(viewport()->height());
    bar.setSingleStep(rowHeight());
    scrollTo(distance);
    repaintBoxes();
}

void FlameView::repaintBoxes()
{
    m_picture = {};
    hover(m_pointer);
}

int FlameView::rowHeight() const
{
    return fontMetrics().height() + 3;
}

int FlameView::scrolledDistance() const
{
    return m_look.isIcicle ? verticalScrollBar()->value()
                           : verticalScrollBar()->maximum() - verticalScrollBar()->value();
}

void FlameView::scrollTo(int distance)
{
    verticalScrollBar()->setValue(m_look.isIcicle ? distance : verticalScrollBar()->maximum() - distance);
}

FlameRows FlameView::rows() const
{
    const int beyondEdge = scrolledDistance() + (m_look.showsRoot ? 0 : rowHeight());
    return {double(m_look.isIcicle ? 1 - beyondEdge : viewport()->height() - rowHeight() + beyondEdge),
            double(rowHeight()), m_look.isIcicle};
}

std::span<const FlameBox> FlameView::visibleBoxes() const
{
    const auto [first, last] = std::minmax({rows().rowAt(0), rows().rowAt(viewport()->height())});
    return boxesInRows(m_boxes, std::max(first, int(!m_look.showsRoot)), last);
}

const FlameBox* FlameView::boxUnder(const QPointF& point) const
{
    return legendRect().contains(point) ? nullptr : boxAt(visibleBoxes(), rows().rowAt(point.y()), point.x());
}

QStringList FlameView::describe(const FlameBox& box) const
{
    const Node& node = box.node;
    if (box.isFiller)
        return {Tr::tr("Frames too thin to draw"), printable(m_tree->scale().textWithShare(m_tree->total(node).value)),
                Tr::tr("Double-click to magnify them.")};
    const Label& label = m_tree->label(node);
    const std::optional<Weights> self = m_look.showsSelf ? selfOf(*m_tree, m_isInverted, node) : std::nullopt;
    // A box may merge interpreted, compiled and inlined frames. The Details pane splits those.
    QStringList place
        = {printable(label.module),
           label.kind == FrameKind::Native || label.kind == FrameKind::Kernel ? kindName(label.kind) : QString()};
    place.removeAll(QString());
    QStringList lines = {nameOf(*m_tree, node), describeWeights(*m_tree, node, self)};
    return place.isEmpty() ? lines : lines << place.join(QStringLiteral(" · "));
}

QRectF FlameView::legendRect() const
{
    if (!m_tree || !m_look.showsRoot || FlameColors{m_look.colors}.legend(m_tree->scale()).empty())
        return {};
    return QRect(0, m_look.isIcicle ? viewport()->height() - rowHeight() - 1 : 0, viewport()->width(), rowHeight() + 1);
}

void FlameView::paintBoxes()
{
    m_painter.colors = {m_look.colors, isDark(palette())};
    m_picture = QPixmap(viewport()->size() * devicePixelRatio());
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(m_painter.colors.background());
    QPainter painter(&m_picture);
    painter.setFont(font());
    m_painter.paint(painter, *m_tree, visibleBoxes(), rows(), m_look.search.get(), m_zoomed.depth);
    if (const QRectF strip = legendRect(); !strip.isEmpty()) {
        painter.fillRect(strip, m_painter.colors.background());
        m_painter.paintLegend(painter, m_tree->scale(), strip.right() - 2, strip.top() + 1);
    }
}

void FlameView::paintOutlines(QPainter& painter) const
{
    if (!m_selectedLabel)
        return;
    const FlameRows places = rows();
    for (const FlameBox& box : visibleBoxes()) {
        if (box.isFiller || box.node.depth == 0 || m_tree->labelId(box.node) != *m_selectedLabel)
            continue;
        const double thickness = box.node == m_selectedNode ? 2 : 1;
        painter.setPen(QPen(m_painter.colors.text(), thickness, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        // It takes the gap under the box, so that it does not cover an underscore.
        painter.drawRect(
            places.rect(box).adjusted(thickness / 2, thickness / 2 - 1, -thickness / 2, 1 - thickness / 2));
    }
}

void FlameView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_boxes.empty()) {
        paintPlaceholder(*viewport(), m_placeholder);
        paintFocusRing(*this, *viewport());
        return;
    }
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio())
        paintBoxes();
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_picture);
    paintOutlines(painter);
    if (const FlameBox* box = m_pointer ? boxUnder(*m_pointer) : nullptr) {
        painter.fillRect(rows().rect(*box), isDark(palette()) ? QColor(255, 255, 255, 40) : QColor(0, 0, 0, 30));
        paintHoverCard(painter, palette(), viewport()->rect(), *m_pointer, describe(*box));
    }
    painter.end();
    paintFocusRing(*this, *viewport());
}

void FlameView::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void FlameView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        layOut();
}

void FlameView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    if (m_settling.isActive())
        layOutVisibleRows();
    else
        repaintBoxes();
}

} // namespace emberglass
