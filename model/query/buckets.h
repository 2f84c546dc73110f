#pragma once

#include "profile/profile.h"

#include <stop_token>

namespace emberglass {

/// Without groups a bucket is a stack, and has its id. The blocks' own lists of stacks then serve as they are.
using BucketId = StackId;

/// A bucket holds the events that share a path in any shape: those of one stack and one group. Queries sum events by
/// bucket before they touch any frame. Grouped by `thread`:
///
///     event  stack  thread      bucket  stack  group      group  names
///     0      7      main    ─►  0       7      0          0      thread=main
///     1      7      pool    ─►  1       7      1          1      thread=pool
///     2      7      main    ─►  0
struct Buckets {
    struct Bucket {
        StackId stack;
        uint32_t group;
        bool operator==(const Bucket&) const = default;
    };
    /// One value of one of the keys, or its absence.
    struct Value {
        uint32_t key; ///< A position in `groupBy`.
        uint32_t isPresent;
        Cell cell;
        bool operator==(const Value&) const = default;
    };

    std::vector<std::string> groupBy;
    std::vector<Bucket> all;
    std::vector<uint8_t> isUsed; ///< Without groups, the stacks of other types are buckets too.
    std::vector<Value> values;
    std::vector<std::string> groupNames; ///< For each of `values`: `thread=main`.
    RunTable<uint32_t> groups; ///< For each group, a position in `values` for each key.
};

/// The events of a type, sorted into buckets.
struct SortedEvents {
    std::shared_ptr<const Buckets> buckets;
    GrowingList<std::shared_ptr<const Buffer<BucketId>>> ofEvents = {}; ///< By block and row.
};

/// `known` may hold the first blocks already, from an earlier snapshot and by the same keys. Its buckets keep their
/// ids, and stay the same object unless the other blocks need more.
[[nodiscard]] SortedEvents sortIntoBuckets(const Profile& profile, const EventType& type,
                                           const std::vector<std::string>& groupBy, const std::stop_token& stop,
                                           SortedEvents known = {});

} // namespace emberglass
