#pragma once

#include "flame/layout.h"

#include <stop_token>

namespace emberglass {

/// What decides an exported file besides its view.
struct ExportOptions {
    QString title; ///< Empty for the names of the files.
    int width = 1200;
    /// Boxes down to this many pixels go into an SVG, to be seen when it is zoomed.
    double leastWidth = 0.25;
    bool isDark = false;
    bool isChart = false; ///< A picture shows one thread's stacks in time order.
    std::optional<uint64_t> chartThread; ///< By default the heaviest.
    bool withPrivate = false; ///< For the formats that hold attributes.
    std::optional<Viewport> viewport; ///< Where the window has been zoomed or panned away from the view's zoom.
    std::stop_token stop; ///< Makes a writer throw Cancelled.
};

} // namespace emberglass
