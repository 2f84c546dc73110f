#pragma once

#include <QString>

#include <memory>
#include <string>
#include <vector>

namespace re2 {
class RE2;
}

namespace emberglass {

struct Profile;

/// An unanchored RE2 expression. Any thread may use it.
class Pattern {
public:
    /// Throws a UsageError if it is not valid.
    explicit Pattern(const std::string& source);
    [[nodiscard]] bool matches(std::string_view text) const;

private:
    std::shared_ptr<const re2::RE2> m_regex;
};

/// "Did you mean …?", or the names themselves where none is near.
[[nodiscard]] QString suggestionFor(std::string_view wrong, const std::vector<std::string>& names);

enum class NameMatching {
    Exact,
    AcrossRuns, ///< Without the numbers of Java's lambdas, and without bare addresses.
    AcrossFormats, ///< Also with dots in Java's packages, and without perf's marks such as `_[j]`.
};

/// How the frames of the two sides of a comparison are matched.
[[nodiscard]] NameMatching nameMatchingBetween(const Profile& first, const Profile& second);
[[nodiscard]] std::string matchedName(std::string name, NameMatching matching);

} // namespace emberglass
