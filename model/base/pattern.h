#pragma once

#include <memory>
#include <string>

namespace re2 {
class RE2;
}

namespace emberglass {

/// An unanchored RE2 expression. Any thread may use it.
class Pattern {
public:
    /// Throws a UsageError if it is not valid.
    explicit Pattern(const std::string& source);
    [[nodiscard]] bool matches(std::string_view text) const;

private:
    std::shared_ptr<const re2::RE2> m_regex;
};

} // namespace emberglass
