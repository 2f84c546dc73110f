#pragma once

#include "query/query.h"

namespace emberglass {

struct EventRef {
    uint32_t block;
    uint32_t row;

    bool operator==(const EventRef&) const = default;
};

/// The selected events that pass through `frame`, in the order of the file. Of a level, every reading.
[[nodiscard]] Buffer<EventRef> eventsBehind(const Result& result, const FrameSelection& frame,
                                            const std::stop_token& stop = {});

struct StackEntry {
    std::string name;
    std::string_view file = {};
    uint32_t line = 0;
};

/// An event's stack as the result's transforms leave it; the leaf first.
[[nodiscard]] std::vector<StackEntry> stackEntriesOf(const Result& result, const EventRef& event);
/// The same for people.
[[nodiscard]] QStringList stackOf(const Result& result, const EventRef& event);
/// What stands for one of those entries in the result's top-down tree.
[[nodiscard]] FrameSelection selectionAt(const Result& result, const EventRef& event, size_t entry);
/// The innermost box that an event lies in.
[[nodiscard]] LabelId leafOf(const Result& result, const EventRef& event);

/// What the event's thread did while the event lasted. Nothing unless it is a span on a thread.
[[nodiscard]] std::optional<EventChoice> threadDuring(const Result& result, const EventRef& event);

} // namespace emberglass
