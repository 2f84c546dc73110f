#pragma once

#include "formats/otlp/layout.h"

namespace emberglass::otlp {

enum class Content { Nothing, Profiles, OtherSignal, ProfilesWithoutTables };

/// What a message holds, and how to read it.
struct Detection {
    Content content = Content::Nothing;
    Layout layout = {};
    bool isGuess = false; ///< Another layout fits as well, and would give other numbers.
};

/// No message states its version, and the wrong layout often parses, so this goes by the shapes of the fields.
/// Throws wire::Malformed.
[[nodiscard]] Detection detect(std::string_view message);

} // namespace emberglass::otlp
