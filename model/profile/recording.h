#pragma once

#include "profile/profile.h"

namespace emberglass {

/// What a reader found in one file or message. Each type has one block, and types may repeat: the builder joins those
/// of one name.
struct Recording {
    Origin origin;
    std::vector<EventType> types = {};
    std::vector<EmbeddedSource> sources = {};
    std::vector<Landmark> landmarks = {};
    Notices notices = {};
    /// For a further message of a stream: the position of the origin that it adds to.
    std::optional<uint32_t> continuedOrigin = {};
};

} // namespace emberglass
