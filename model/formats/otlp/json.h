#pragma once

#include "formats/otlp/detection.h"
#include "sources/input.h"

namespace emberglass::otlp {

/// How many spare bytes of capacity the parser needs after a text, which otherwise has to be moved.
constexpr size_t jsonPadding = 64;

/// Rewrites OTLP/JSON as protobuf, so that one reader serves both.
///
/// JSON may give the keys that show its generation last, so the result has a layout of its own, with room for the
/// fields of all generations.
class JsonTranscoder {
public:
    JsonTranscoder();
    ~JsonTranscoder();
    Q_DISABLE_COPY_MOVE(JsonTranscoder)

    /// Replaces the JSON in `message`. Throws Error, saying what is wrong with it.
    Detection transcode(Bytes& message, const std::stop_token& stop);

private:
    struct Parser;
    std::unique_ptr<Parser> m_parser;
};

} // namespace emberglass::otlp
