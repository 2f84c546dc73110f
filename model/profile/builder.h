#pragma once

#include "profile/codeinterner.h"
#include "profile/framecounter.h"
#include "profile/merge.h"
#include "profile/stacktable.h"

#include <functional>
#include <mutex>

namespace emberglass {

/// Every reader's one way into a Profile. It interns code and stacks, from any number of threads, and takes the
/// recordings that refer to them. It can publish a snapshot at any time, and then go on.
class ProfileBuilder : public CodeInterner {
public:
    StackId stack(std::span<const LocationId> rootFirst, bool truncated = false)
    {
        return m_stacks.intern(rootFirst, truncated);
    }
    StackId stackWithLeaf(StackId stack, LocationId leaf) { return m_stacks.extended(stack, leaf); }
    [[nodiscard]] std::vector<LocationId> locationsOf(StackId stack) { return m_stacks.locationsOf(stack); }
    /// Quicker for many stacks.
    [[nodiscard]] StackList stackList() { return StackList(m_stacks); }

    void countInput(uint64_t bytes) { m_budget.countInput(bytes); }
    void countItems(uint64_t count) { m_budget.countItems(count); }

    // For the rest, no other thread may be interning.

    /// Runs `read`. If that throws, nothing is left of what it interned or added. It may end by taking a snapshot.
    void transact(const std::function<void()>& read);

    void add(Recording recording);

    /// All that was added so far. It costs what was added since the last one, with which it shares the rest. If it
    /// throws, those recordings are dropped.
    [[nodiscard]] ProfilePtr snapshot();

private:
    alignas(64) ExpansionBudget m_budget;
    alignas(64) StackTable m_stacks{&m_budget};
    FrameCounter m_frameCounter;
    std::vector<Recording> m_unmerged;
    RecordingMerger m_merger;
};

} // namespace emberglass
