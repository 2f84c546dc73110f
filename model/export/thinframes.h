#pragma once

#include "flame/layout.h"

namespace emberglass {

/// What lies under a picture's fillers, so that a search in the page counts the frames that it cannot draw.
///
/// A profile of some size has too many such stacks for a file that follows the size of the picture. Then these are the
/// stacks at equal steps along the fillers, each of which stands for its step, as a profiler's sample does.
struct ThinFrames {
    struct Stack {
        size_t filler = 0; ///< Its position among the boxes.
        Offset from = 0;
        Offset to = 0;
        std::vector<LabelId> labels = {}; ///< From the filler's row on.
    };

    std::vector<Stack> stacks;
    double step = 0; ///< 0 if all stacks are there.
};

[[nodiscard]] ThinFrames thinFramesOf(const CallTree& tree, std::span<const FlameBox> boxes, double step);

} // namespace emberglass
