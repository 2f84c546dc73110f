#pragma once

#include "base/notices.h"
#include "profile/widening.h"

namespace emberglass {

/// One block's column, and how its reader described it.
struct Contribution {
    const Attribute* attribute;
    Column* column;
};

/// Gives the columns of one attribute one unit, one kind and one scale, as their blocks come.
class ColumnMerger {
public:
    /// Converts further columns. `declared` has the key and the unit that all readers together gave. False if the
    /// earlier columns would have to change as well, and then a new merger must start over.
    [[nodiscard]] bool add(const Attribute& declared, std::span<const Contribution> added, CodeInterner& code);

    /// With the kind, the scale and the meaning of the columns. It may add a notice of what was rounded.
    [[nodiscard]] Attribute describe(const Attribute& declared, Notices& notices) const;

private:
    void survey(Attribute& merged, std::span<const Contribution> added);
    [[nodiscard]] bool needsConverting(const Attribute& merged) const;

    std::optional<Attribute> m_merged; ///< None until a column has come.
    std::pair<ValueKind, int> m_firstForm = {}; ///< Its kind and its scale.
    bool m_areAlike = true; ///< All have that form, so no value has to be looked at.
    KindSurvey m_kinds;
    ScaleSurvey m_scales;
    bool m_losesDigits = false;
};

/// What holds for a sum of values of both meanings.
[[nodiscard]] Meaning commonMeaning(Meaning first, const Meaning& other);

} // namespace emberglass
