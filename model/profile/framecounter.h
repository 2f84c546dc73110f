#pragma once

#include "profile/codetables.h"
#include "profile/expansionbudget.h"

namespace emberglass {

/// A location is one item to a reader, but to a query or an export it is all its inlined frames and their names. This
/// holds stacks to the limits in those terms.
class FrameCounter {
public:
    /// Looks at the locations and stacks that it has not seen. Throws a FatalError.
    void countNew(const CodeTables& code, const Stacks& stacks, ExpansionBudget& budget);
    void forgetFrom(size_t firstLocation, size_t firstStack);

private:
    void countNewLocations(const CodeTables& code, ExpansionBudget& budget);

    std::vector<uint64_t> m_items; ///< By location.
    uint64_t m_mostItems = 0;
    size_t m_mostFrames = 0;
    size_t m_stackCount = 0;
};

} // namespace emberglass
