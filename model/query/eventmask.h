#pragma once

#include "profile/profile.h"
#include "query/view.h"

#include <stop_token>

namespace emberglass {

/// For each block of a type, a byte for each event: 1 if it is selected. A null pointer selects all. Of
/// snapshots and levels, a block in which nothing counts has no bytes.
using EventMask = GrowingList<Buffer<uint8_t>>;
using EventMaskPtr = std::shared_ptr<const EventMask>;

/// Throws a FilterError if the filter does not parse, or does not fit the type. `known` is the mask of the same filter
/// on an earlier snapshot, whose blocks are then not looked at again.
[[nodiscard]] EventMaskPtr selectWhere(const Profile& profile, const EventType& type, const QString& filter,
                                       const std::stop_token& stop, const EventMaskPtr& known = {});
/// Throws as `selectWhere` would, but looks at no event.
void checkFilter(const Profile& profile, const EventType& type, const QString& filter);
/// For each block, false if the filter's conditions on the file alone rule out all that it holds.
[[nodiscard]] std::vector<bool> blocksOfChosenFiles(const Profile& profile, const EventType& type,
                                                    const QString& filter);
/// Narrows `mask` to a time range. A span stays if it touches the range, and an event with no time never does.
[[nodiscard]] EventMaskPtr selectRange(const EventType& type, const EventMaskPtr& mask, const TimeRange& range,
                                       const std::stop_token& stop, const EventMaskPtr& known = {});
[[nodiscard]] size_t countSelected(const EventType& type, const EventMaskPtr& mask);

/// The attribute's position. Throws a UsageError that offers the nearest name.
[[nodiscard]] size_t requireAttribute(const EventType& type, std::string_view key);

} // namespace emberglass
