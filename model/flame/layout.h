#pragma once

#include "query/calltree.h"

namespace emberglass {

/// The stretch of a tree's offsets that fills the picture's width.
struct Viewport {
    Offset from = 0;
    Offset to = 0;

    [[nodiscard]] static Viewport of(const CallTree& tree, const Node& node)
    {
        return {tree.offset(node.begin), tree.offset(node.end)};
    }
    [[nodiscard]] double span() const { return double(to - from); }
};

/// One rectangle of a flame graph, in pixels from the left edge, and cut to the picture. Its row is its node's depth.
struct FlameBox {
    Node node;
    bool isFiller = false; ///< It stands for siblings that are too thin to draw; `node` spans them all.
    double left = 0;
    double width = 0;
};

/// Boxes sorted by row and then by `left`, which lets painting and hit testing bisect.
///
/// Nodes under `leastWidth` merge into fillers, and their subtrees are left out, so the cost follows the size of the
/// picture rather than of the profile. The window and the exports all draw this same list.
/// Within `focus`, boxes are kept that would have `leastWidth` if that filled the picture.
[[nodiscard]] std::vector<FlameBox> layOutFlame(const CallTree& tree, const Viewport& viewport, double width,
                                                double leastWidth = 1, uint32_t lastRow = ~0U,
                                                const std::optional<Viewport>& focus = {});

[[nodiscard]] std::span<const FlameBox> boxesInRows(std::span<const FlameBox> boxes, int firstRow, int lastRow);
[[nodiscard]] const FlameBox* boxAt(std::span<const FlameBox> boxes, int row, double x);
[[nodiscard]] inline int rowCount(std::span<const FlameBox> boxes)
{
    return boxes.empty() ? 0 : int(boxes.back().node.depth) + 1;
}

} // namespace emberglass
