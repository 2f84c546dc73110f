#pragma once

#include "profile/builder.h"

namespace emberglass {

/// One block's column, and how its reader described it.
struct Contribution {
    const Attribute* attribute;
    Column* column;
};

/// Gives the columns of one attribute one unit, one kind and one scale, and `merged` the meaning that they share.
void reconcile(Attribute& merged, const std::vector<Contribution>& contributions, ProfileBuilder& builder,
               Notices& notices);

/// What holds for a sum of values of both meanings.
[[nodiscard]] Meaning commonMeaning(Meaning first, const Meaning& other);

} // namespace emberglass
