#pragma once

#include "base/hashing.h"

namespace emberglass {

/// Finds the names that occur in several places, and how much of a place's path tells those apart.
///
///     init   liba.so       ─► liba.so
///     init   libb.so       ─► libb.so
///     load   /x/a/util.py  ─► a/util.py
///     load   /x/b/util.py  ─► b/util.py
///     main   app           ─► (nothing)
///
/// Two profiles' places may differ in their folders or names. So a name that has one place in each counts as having
/// several only if one of the profiles knows both.
class Namesakes {
public:
    /// `side` is 0 or 1. The texts must outlive this.
    void add(size_t side, std::string_view name, std::string_view place);
    void finish();
    [[nodiscard]] bool isEmpty() const { return m_depths.empty(); }
    /// The end of `place`, or nothing if the name needs none.
    [[nodiscard]] std::string_view qualifier(std::string_view name, std::string_view place) const;

private:
    using Places = std::array<HashSet<std::string_view>, 2>;

    HashMap<std::string_view, std::pair<size_t, std::string_view>> m_firstPlaces;
    HashMap<std::string_view, Places> m_severalPlaces;
    Places m_allPlaces;
    HashMap<std::string_view, size_t> m_depths; ///< In parts of the path.
};

} // namespace emberglass
