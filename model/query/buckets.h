#pragma once

#include "profile/profile.h"

#include <stop_token>

namespace emberglass {

/// The events of a type, sorted into buckets whose events share a path in any shape: a bucket is a stack or, under
/// group-by, a pair of a group and a stack. Queries sum events by bucket before they touch any frame.
struct Buckets {
    struct Bucket {
        StackId stack;
        uint32_t group;
        bool operator==(const Bucket&) const = default;
    };

    std::vector<std::string> groupBy;
    std::vector<Bucket> all; ///< Without groups, a bucket's position is its stack id.
    std::vector<uint8_t> isUsed;
    std::vector<std::shared_ptr<const Buffer<uint32_t>>> ofEvents; ///< By block and row.
    std::vector<std::string> groupNames; ///< `thread=main`
    std::vector<uint32_t> groups; ///< For each group, a position in `groupNames` for each key.

    [[nodiscard]] std::span<const uint32_t> namesOf(uint32_t group) const
    {
        return std::span(groups).subspan(group * groupBy.size(), groupBy.size());
    }
};

[[nodiscard]] Buckets sortIntoBuckets(const Profile& profile, const EventType& type,
                                      const std::vector<std::string>& groupBy, const std::stop_token& stop);

} // namespace emberglass
