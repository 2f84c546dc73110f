#include "export/thinframes.h"

namespace emberglass {
namespace {

/// Whether all stacks under the fillers can be listed for about the cost of a sample of them.
bool areFew(const CallTree& tree, std::span<const FlameBox> boxes)
{
    constexpr size_t mostLabels = 100'000;
    size_t labels = 0;
    for (const FlameBox& box : boxes) {
        for (uint32_t row = box.node.begin; box.isFiller && row < box.node.end && labels <= mostLabels; ++row)
            labels += tree.offset(row + 1) > tree.offset(row) ? tree.paths().rows()[row].size - box.node.depth + 1 : 0;
    }
    return labels <= mostLabels;
}

} // namespace

ThinFrames thinFramesOf(const CallTree& tree, std::span<const FlameBox> boxes, double step)
{
    ThinFrames thin = {{}, areFew(tree, boxes) ? 0 : step};
    PathReader read(tree.paths());
    Offset next = step / 2; // The steps go on from filler to filler, so that the thinnest get their part too.
    for (size_t filler = 0; filler < boxes.size(); ++filler) {
        if (!boxes[filler].isFiller)
            continue;
        const Node& node = boxes[filler].node;
        const auto add = [&](uint32_t row, Offset from, Offset to) {
            const std::span<const LabelId> labels = read(row).subspan(node.depth - 1);
            thin.stacks.push_back({filler, from, to, {labels.begin(), labels.end()}});
        };
        for (uint32_t row = node.begin; thin.step == 0 && row < node.end; ++row) {
            if (tree.offset(row + 1) > tree.offset(row))
                add(row, tree.offset(row), tree.offset(row + 1));
        }
        if (thin.step == 0)
            continue;
        while (next < tree.width(node)) {
            const Offset at = tree.offset(node.begin) + std::exchange(next, next + step);
            add(tree.rowAt(at, node.begin, node.end), at, at + step);
        }
        next -= tree.width(node);
    }
    return thin;
}

} // namespace emberglass
