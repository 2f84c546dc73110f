#pragma once

#include "base/spinlock.h"
#include "profile/codetables.h"
#include "profile/expansionbudget.h"

#include <list>

namespace emberglass {

/// Gives equal stacks one id, for any number of threads.
class StackTable {
public:
    /// `budget` is null for stacks that have passed a reader's limits already.
    explicit StackTable(ExpansionBudget* budget = nullptr);

    StackId intern(std::span<const LocationId> rootFirst, bool truncated);
    /// The stack with one more location at its leaf.
    StackId extended(StackId stack, LocationId leaf);
    [[nodiscard]] std::vector<LocationId> locationsOf(StackId stack);
    [[nodiscard]] size_t size() const { return m_stacks.size(); }
    /// For these two, no StackList may be left.
    void truncate(size_t count);
    [[nodiscard]] Stacks snapshot() const;

private:
    friend class StackList;

    struct Candidate {
        Candidate(std::span<const LocationId> rootFirst, bool isTruncated);

        std::span<const LocationId> frames;
        bool truncated;
        uint64_t hash;
    };

    void countFrames(uint64_t count);
    /// The lock must be held. A new stack is moved to the start of the arena's room.
    StackId intern(const Candidate& stack, Arena<LocationId>& arena);
    void internAll(std::span<const Candidate> stacks, Arena<LocationId>& arena, StackId* ids);

    ExpansionBudget* m_budget;
    SpinLock m_mutex;
    Stacks m_stacks;
    HashSlots<StackId> m_ids;
    Arena<LocationId> m_arena;
    std::list<Arena<LocationId>> m_idleArenas;
};

/// One thread's way to intern many stacks. They are looked up in batches, so that one lock serves many and their trips
/// to memory overlap. New memory is first touched outside the lock, since that can take milliseconds.
class StackList {
public:
    explicit StackList(StackTable& table);
    StackList(const StackList&) = delete;
    StackList& operator=(const StackList&) = delete;
    ~StackList();

    /// Returns its position in the list.
    uint32_t add(std::span<const LocationId> rootFirst, bool truncated = false);
    /// The id of each that was added. The list is then empty.
    [[nodiscard]] Buffer<StackId> take();

private:
    void flush();

    StackTable& m_table;
    std::list<Arena<LocationId>> m_arena; ///< Just one, on loan from the table.
    std::span<LocationId> m_room; ///< What the pending stacks have left of the arena's.
    std::vector<StackTable::Candidate> m_pending;
    Buffer<StackId> m_ids;
};

} // namespace emberglass
