#pragma once

#include "query/analyses/framesums.h"
#include "query/facts.h"

#include <map>

namespace emberglass {

/// Of the frames behind the selected box, the one that weighs most. None for a group or a marker.
[[nodiscard]] std::optional<FrameRef> hottestFrame(const Result& result, const FrameSelection& frame,
                                                   const std::stop_token& stop = {});

/// The same for each file that those frames lie in, the heaviest file first. Inlining gives a function several.
[[nodiscard]] std::vector<FrameRef> hottestFramesByFile(const Result& result, const FrameSelection& frame,
                                                        const std::stop_token& stop = {});

/// Names, place in the source and in the binary, weights, and the split by kind.
[[nodiscard]] QList<Fact> factsOf(const Result& result, const FrameSelection& frame, const std::stop_token& stop = {});

struct LineTotal {
    Totals weights;
    std::string_view code; ///< Where the frames carry it.
};

/// The lines with weight of the frameRef's function, or `ofWholeFile` of any, in the frameRef's file. Line 0 stands for
/// none.
[[nodiscard]] std::map<uint32_t, LineTotal> lineTotals(const Result& result, const FrameRef& frameRef, bool ofWholeFile,
                                                       const std::stop_token& stop = {});

} // namespace emberglass
