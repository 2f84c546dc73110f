#pragma once

#include "formats/common/reader.h"

namespace emberglass::otlp {

enum class Framing {
    Bare, ///< One protobuf message.
    Lengths, ///< Each message follows its length, in four big-endian bytes. It may be JSON, and packed with zstd.
    Json, ///< One document, or one on each line.
};

/// Nothing if the file is not OTLP.
[[nodiscard]] std::optional<Framing> framingOf(const Head& head);

[[nodiscard]] bool startsAsJson(std::string_view bytes);

/// Where a message lies in its file.
struct Extent {
    uint64_t offset = 0;
    uint64_t size = 0;
    uint64_t line = 0; ///< 0 in a binary file.
    bool isCut = false;

    [[nodiscard]] QString place() const { return line ? atLine(line) : atByte(offset); }
};

[[nodiscard]] std::vector<Extent> findMessages(const Input& input, Framing framing, const std::stop_token& stop);

/// Bare messages that were joined with `cat` parse as one, in which all but the first would use the wrong dictionary.
[[nodiscard]] std::vector<std::string_view> splitJoinedMessages(std::string_view bytes);

} // namespace emberglass::otlp
