#include "profile/framecounter.h"

#include "base/inputlimits.h"

namespace emberglass {

void FrameCounter::countNewLocations(const CodeTables& code, ExpansionBudget& budget)
{
    constexpr size_t charactersInItem = 64;
    for (auto id = LocationId(m_items.size()); id < code.locations.size(); ++id) {
        const size_t module = code.strings[code.mappings[code.locations[id].mapping].fileName].size();
        uint64_t items = 0;
        for (const Frame& frame : code.framesAt(id)) {
            const Function& function = code.functions[frame.function];
            const size_t characters = code.strings[function.recordedName()].size() + code.strings[function.file].size();
            items += 1 + (characters + module) / charactersInItem;
        }
        budget.countItems(items);
        m_items.push_back(items);
        m_mostItems = std::max(m_mostItems, items);
        m_mostFrames = std::max(m_mostFrames, code.framesAt(id).size());
    }
}

void FrameCounter::countNew(const CodeTables& code, const Stacks& stacks, ExpansionBudget& budget)
{
    countNewLocations(code, budget);
    uint64_t room = budget.mostItems() / 2;
    for (; m_stackCount < stacks.size(); ++m_stackCount) {
        const std::span<const LocationId> stack = stacks.runs[StackId(m_stackCount)];
        // Few profiles come near the limits even if all their locations are taken to be the largest.
        if (stack.size() * m_mostItems <= room && stack.size() * m_mostFrames <= limits::stackDepth) {
            room -= stack.size() * m_mostItems;
            continue;
        }
        uint64_t depth = 0;
        uint64_t sum = 0;
        for (const LocationId location : stack) {
            depth += code.framesAt(location).size();
            sum += m_items[location] - 1;
        }
        checkStackDepth(depth);
        budget.countItems(sum);
    }
}

void FrameCounter::forgetFrom(size_t firstLocation, size_t firstStack)
{
    m_items.resize(std::min(m_items.size(), firstLocation));
    m_stackCount = std::min(m_stackCount, firstStack);
}

} // namespace emberglass
