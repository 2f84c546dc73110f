#pragma once

#include "flame/flamepainter.h"
#include "items/calltreemodel.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace emberglass {

/// Draws a call tree as a flame graph, and turns mouse and keys into requests. It knows nothing of the session.
class FlameView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Look {
        FramePath zoom = {};
        std::shared_ptr<const SearchHits> search = {};
        bool isIcicle = false;
        ColorScheme colors = ColorScheme::Module;
        bool showsRoot = true;
        bool showsSelf = true; ///< Among callers, where a path ends says nothing of self weight.
    };

    explicit FlameView(const QString& name);

    void present(const CallTreeModel& model, Look look);
    void setSelection(const FrameSelection& selection);
    void setPlaceholder(const QString& text);
    /// Scrolls, pans and magnifies as far as it takes to see the node.
    void reveal(const Node& node);
    /// Undoes the wheel's zoom and the panning.
    void resetViewport();

    /// Set while the wheel or a drag has moved the picture away from the zoomed frame.
    [[nodiscard]] std::optional<Viewport> freeViewport() const;
    /// In the viewport widget. Empty if the frame is not drawn.
    [[nodiscard]] QRectF rectOf(const FramePath& path) const;

Q_SIGNALS:
    void picked(const FrameSelection& selection);
    void zoomRequested(const FramePath& path);
    /// The name and weights of the frame under the pointer, or nothing.
    void hovered(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

    // In flameinput.cpp
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        Viewport viewport;
        int scroll = 0;
        bool hasMoved = false;
    };

    [[nodiscard]] Viewport currentViewport() const;
    void moveViewport(Viewport wanted);
    void layOut();
    /// While the picture moves. The other rows, and the scroll bar, follow once it rests.
    void layOutVisibleRows();
    void repaintBoxes();
    [[nodiscard]] FlameRows rows() const;
    [[nodiscard]] int rowHeight() const;
    [[nodiscard]] std::span<const FlameBox> visibleBoxes() const;
    [[nodiscard]] const FlameBox* boxUnder(const QPointF& point) const;
    [[nodiscard]] QStringList describe(const FlameBox& box) const;
    /// In pixels from the root's edge of the picture.
    [[nodiscard]] int scrolledDistance() const;
    void scrollTo(int distance);
    [[nodiscard]] QRectF legendRect() const;
    void paintBoxes();
    void paintOutlines(QPainter& painter) const;

    void hover(std::optional<QPointF> pointer);
    void pick(const Node& node);
    void magnify(double factor, double x);
    void walk(int sideways, int deeper);

    CallTreePtr m_tree;
    bool m_isInverted = false;
    Look m_look;
    QString m_placeholder;
    Node m_zoomed;
    Viewport m_window = {0, 1}; ///< In parts of the zoomed node, so that it holds under a new filter.
    std::vector<FlameBox> m_boxes;
    QTimer m_settling;
    FlamePainter m_painter;
    QPixmap m_picture; ///< Null when it is out of date. Hovering and selecting only draw over it.

    FrameSelection m_selection;
    std::optional<Node> m_selectedNode;
    std::optional<LabelId> m_selectedLabel;
    std::optional<QPointF> m_pointer;
    std::optional<Drag> m_drag;
};

} // namespace emberglass
