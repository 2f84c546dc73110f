#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace emberglass {

/// Counts input, and the items (frames, values, characters) that references in it have been expanded to, so that a
/// small file cannot ask for endless work. Any number of threads may count at once.
class ExpansionBudget {
public:
    void countInput(uint64_t bytes) { m_inputBytes += bytes; }
    /// Throws a FatalError when the items dwarf the input.
    void countItems(uint64_t count);
    [[nodiscard]] uint64_t mostItems() const;
    [[nodiscard]] uint64_t items() const { return m_items; }
    void returnTo(uint64_t items) { m_items = items; }

private:
    std::atomic<uint64_t> m_inputBytes = 0;
    std::atomic<uint64_t> m_items = 0;
};

/// Throws a FatalError if no stack may be so deep.
void checkStackDepth(size_t depth);

} // namespace emberglass
