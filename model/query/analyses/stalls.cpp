#include "query/analyses/stalls.h"

#include "base/error.h"
#include "profile/standardtypes.h"
#include "profile/threadstates.h"

namespace emberglass {

std::vector<Stall> longestStalls(const Profile& profile, size_t most, const std::stop_token& stop)
{
    constexpr int64_t shortest = 50'000'000; // Nobody notices less.
    const EventType* type = profile.findType(wallType);
    const std::optional<size_t> length = type ? type->findLength() : std::nullopt;
    if (!length)
        return {};
    const ThreadStates states(*type, profile.code.strings);
    const int64_t longest = profile.duration() / 2;
    struct Wait {
        TimeSpan span;
        const EventBlock* block;
        size_t row;
    };
    std::vector<Wait> waits;
    for (const EventBlock& block : type->blocks) {
        throwIfStopped(stop);
        for (size_t row = 0; row < block.size(); ++row) {
            const int64_t time = block.column(*length).weightAt(row);
            if (time < shortest / 2 || time > longest || block.timeAt(row) == noTime || states.isIdle(block, row))
                continue;
            if (const ThreadState state = states.at(block, row);
                state == ThreadState::Lock || state == ThreadState::Park || state == ThreadState::Io)
                waits.push_back({{block.timeAt(row), endOfSpan(block.timeAt(row), time)}, &block, row});
        }
    }
    std::ranges::stable_sort(waits, std::greater(), [](const Wait& wait) { return wait.span.length(); });
    const auto overlapOf = [](const TimeSpan& first, const TimeSpan& second) {
        return double(std::min(first.to, second.to)) - double(std::max(first.from, second.from));
    };
    const ThreadKeys keys(*type);
    std::vector<Stall> stalls;
    for (const Wait& wait : waits) {
        const ThreadState state = states.at(*wait.block, wait.row);
        auto stall = std::ranges::find_if(
            stalls, [&](const Stall& each) { return each.state == state && overlapOf(each.span, wait.span) > 0; });
        if (stall == stalls.end() && stalls.size() < most && wait.span.length() >= shortest)
            stall = stalls.insert(stall, {wait.span, state});
        if (stall != stalls.end() && overlapOf(stall->span, wait.span) > stall->span.length() / 2)
            stall->threads.push_back(keys.nameAt(*wait.block, wait.row, profile.code.strings));
    }
    return stalls;
}

} // namespace emberglass
