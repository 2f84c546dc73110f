#include "flame/layout.h"

#include <cmath>

namespace emberglass {

std::vector<FlameBox> layOutFlame(const CallTree& tree, const Viewport& viewport, double width, double leastWidth,
                                  uint32_t lastRow, const std::optional<Viewport>& focus)
{
    std::vector<FlameBox> boxes;
    if (viewport.span() <= 0 || width <= 0)
        return boxes;
    const double pixels = width / viewport.span();
    const Viewport fine = focus.value_or(viewport);
    const auto leastFor = [&](Offset from, Offset to) {
        return leastWidth / width * (to > fine.from && from < fine.to ? fine : viewport).span();
    };
    const auto add = [&](const Node& node, bool isFiller) {
        const double left = std::max(0.0, double(tree.offset(node.begin) - viewport.from) * pixels);
        const double right = std::min(width, double(tree.offset(node.end) - viewport.from) * pixels);
        if (right > left)
            boxes.push_back({node, isFiller, left, right - left});
    };
    add(tree.root(), false);
    for (size_t next = 0; next < boxes.size();) {
        const FlameBox box = boxes[next++]; // A copy, since the list grows.
        const Node& parent = box.node;
        if (box.isFiller || parent.depth == lastRow || !tree.hasChildren(parent))
            continue;
        uint32_t row = tree.rowAt(viewport.from, tree.firstChildRow(parent), parent.end);
        uint32_t placed = row;
        while (row < parent.end) {
            const bool isGap = tree.isOwnRow(parent, row);
            const Node child = isGap ? Node{row, row + 1, parent.depth + 1} : tree.childAt(parent, row);
            if (tree.offset(child.begin) >= viewport.to)
                break;
            row = child.end;
            if (tree.width(child) >= leastFor(tree.offset(child.begin), tree.offset(child.end))) {
                add({placed, child.begin, child.depth}, true);
                if (!isGap)
                    add(child, false);
                placed = child.end;
            } else if (row < parent.end) {
                // Any child that is wide enough and starts within the next stretch also covers the end of it.
                const Offset start = tree.offset(row);
                const Offset end = start + leastFor(start, std::nextafter(start, fine.to)) * 0.99;
                row = tree.rowAt(start < fine.from ? std::min(end, fine.from) : end, row, parent.end);
            }
        }
        add({placed, row, parent.depth + 1}, true);
    }
    return boxes;
}

std::span<const FlameBox> boxesInRows(std::span<const FlameBox> boxes, int firstRow, int lastRow)
{
    const auto rowOf = [](const FlameBox& box) { return int(box.node.depth); };
    const auto begin = std::ranges::lower_bound(boxes, firstRow, {}, rowOf);
    return {begin, std::ranges::upper_bound(begin, boxes.end(), lastRow, {}, rowOf)};
}

const FlameBox* boxAt(std::span<const FlameBox> boxes, int row, double x)
{
    const std::span<const FlameBox> inRow = boxesInRows(boxes, row, row);
    const auto box
        = std::ranges::upper_bound(inRow, x, {}, [](const FlameBox& each) { return each.left + each.width; });
    return box != inRow.end() && box->left <= x ? &*box : nullptr;
}

} // namespace emberglass
