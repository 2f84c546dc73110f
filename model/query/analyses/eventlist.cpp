#include "query/analyses/eventlist.h"

#include "profile/error.h"
#include "profile/printable.h"
#include "query/analyses/tally.h"

#include <ranges>

namespace emberglass {

Buffer<EventRef> eventsBehind(const Result& result, const FrameSelection& frame, const std::stop_token& stop)
{
    const EventScope scope(result, result.side().mask, frame, stop);
    Buffer<EventRef> events;
    events.reserve(countSelected(*result.side().type, scope.mask));
    for (const EventRun& run : scope.runs) {
        throwIfStopped(stop);
        scope.forEachIn(run, [&](size_t row, bool isSelected) {
            if (isSelected)
                events.push_back({run.blockIndex, uint32_t(row)});
        });
    }
    return events;
}

QStringList stackOf(const Result& result, const EventRef& event)
{
    const Code& code = result.profile().code;
    const StackShaper& shaper = result.shaped->shaper(0);
    std::vector<uint32_t> positions;
    shaper.apply((*result.side().type->blocks[event.block].stacks)[event.row], positions);
    QStringList lines;
    for (const uint32_t position : positions | std::views::reverse) {
        const StackShaper::Entry& entry = shaper.entry(position);
        std::string line = entry.frame ? code.frameName(entry.location, *entry.frame)
                                       : std::string((*result.shaped->labels())[shaper.label(position)].name);
        if (entry.frame && entry.frame->line > 0)
            line.append("  ")
                .append(baseName(code.strings[code.functions[entry.frame->function].file]))
                .append(":" + std::to_string(entry.frame->line));
        lines << printable(line);
    }
    return lines;
}

} // namespace emberglass
