#pragma once

#include <string>

/// Finds a function's package in its name and file, by the customs of each language.
namespace emberglass {

/// `a.b` and `a::b` mean different things in different languages, and many profiles name no source files.
struct LanguageHints {
    bool isGo = false;
    bool isRust = false;

    /// Notes what one function gives away about the binary that it is in.
    void learnFrom(std::string_view recordedName, std::string_view file);
    bool operator==(const LanguageHints&) const = default;
};

/// Empty if it has none. `hints` are those of the function's binary.
[[nodiscard]] std::string packageOf(std::string_view readableName, std::string_view file, LanguageHints hints);

/// Whether a language runs the file itself, so that a function belongs to it rather than to a binary.
[[nodiscard]] bool isScript(std::string_view file);

} // namespace emberglass
