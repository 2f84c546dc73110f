#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace emberglass {

/// Counts input, and the items (frames, values, characters) that references in it have been expanded to. Any thread
/// may.
class ExpansionBudget {
public:
    void countInput(uint64_t bytes) { m_inputBytes += bytes; }
    /// Throws a FatalError when the items dwarf the input.
    void countItems(uint64_t count);
    [[nodiscard]] uint64_t mostItems() const;

private:
    std::atomic<uint64_t> m_inputBytes = 0;
    std::atomic<uint64_t> m_items = 0;
};

/// Throws a FatalError if no stack may be so deep.
void checkStackDepth(size_t depth);

} // namespace emberglass
