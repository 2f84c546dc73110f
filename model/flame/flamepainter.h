#pragma once

#include "flame/colors.h"

#include <QFont>
#include <QHash>
#include <QRectF>
#include <QStringList>

#include <cmath>

class QPainter;

namespace emberglass {

/// Where the rows of a picture lie.
struct FlameRows {
    double rootTop = 0;
    double height = 0;
    bool isIcicle = false;

    [[nodiscard]] double top(int row) const { return rootTop + (isIcicle ? row : -row) * height; }
    [[nodiscard]] int rowAt(double y) const
    {
        const auto below = int(std::floor((y - rootTop) / height));
        return isIcicle ? below : -below;
    }
    /// Less a gap to its neighbours, where it can spare one.
    [[nodiscard]] QRectF rect(const FlameBox& box) const
    {
        return {box.left, top(int(box.node.depth)), box.width - (box.width > 3 ? 1 : 0), height - 1};
    }
};

constexpr double labelMargin = 3;
constexpr double leastLabelledWidth = 22;

/// Paints boxes and their labels, for the window and for PNG.
class FlamePainter {
public:
    FlameColors colors;

    void paint(QPainter& painter, const CallTree& tree, std::span<const FlameBox> boxes, const FlameRows& rows,
               const SearchHits* search, uint32_t zoomDepth);

    void paintLegend(QPainter& painter, const WeightScale& scale, double right, double top,
                     bool withFillers = false) const;

private:
    HashMap<std::string, QStringList> m_forms;
    QFont m_font;
    QHash<QString, double> m_widths; ///< In `m_font`. Measuring text costs more than drawing it.
};

} // namespace emberglass
