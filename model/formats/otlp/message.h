#pragma once

#include "base/buffer.h"
#include "formats/common/wire.h"
#include "formats/otlp/layout.h"

namespace emberglass::otlp {

/// One profile of a message, with the resource and the scope that it belongs to. All are still encoded.
struct ProfileEntry {
    std::string_view resource;
    std::string_view scope;
    std::string_view profile;
    size_t scopeNumber = 0; ///< Equal for the profiles of one scope.
};

/// In a message of another signal, these are its spans, metrics or log records.
[[nodiscard]] std::vector<ProfileEntry> profilesIn(std::string_view message);

/// The contents of each length-delimited field of one number.
[[nodiscard]] std::vector<std::string_view> fieldsNumbered(uint32_t number, std::string_view message);

/// One decoded Sample. It is reused, so that its lists are allocated once.
struct Sample {
    uint64_t stack = 0;
    uint64_t sliceStart = 0;
    uint64_t sliceLength = 0;
    std::vector<uint64_t> locations;
    Buffer<int64_t> values;
    Buffer<int64_t> times;
    std::vector<uint64_t> attributes;
    std::vector<uint64_t> links; ///< Several only when read with the wrong layout.
    std::vector<std::string_view> labels;

    void read(std::string_view bytes, const Layout& layout);
};

/// How many events an encoded sample stands for, without decoding them.
[[nodiscard]] size_t eventCountOf(std::string_view sample, const Layout& layout, size_t typeCount);

} // namespace emberglass::otlp
