#pragma once

#include "query/query.h"

namespace emberglass {

struct EventRef {
    uint32_t block;
    uint32_t row;
};

/// The selected events that pass through `frame`, in the order of the file.
[[nodiscard]] Buffer<EventRef> eventsBehind(const Result& result, const FrameSelection& frame,
                                            const std::stop_token& stop = {});

/// The name, file and line of each frame of an event's stack, as the result's transforms leave it; the leaf first.
[[nodiscard]] QStringList stackOf(const Result& result, const EventRef& event);

} // namespace emberglass
