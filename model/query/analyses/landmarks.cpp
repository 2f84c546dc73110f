#include "query/analyses/landmarks.h"

#include "base/pattern.h"
#include "filter/editing.h"
#include "query/analyses/eventlist.h"

namespace emberglass {

EventChoice choiceFor(const Landmark& landmark)
{
    return {landmark.type, {}, keyLiteral(landmark.key) + " = 1", {}};
}

FrameSelection frameBehind(const Landmark& landmark, const ProfilePtr& profile, const std::stop_token& stop)
{
    Query query = {profile};
    query.view.choice = choiceFor(landmark);
    const ResultPtr result = runQuery(query, {}, stop);
    const Buffer<EventRef> events = eventsBehind(*result, {}, stop);
    if (events.empty())
        return {};
    const EventRef event = std::ranges::min(
        events, {}, [&](const EventRef& each) { return result->events().type->blocks[each.block].timeAt(each.row); });
    const Pattern library(landmark.libraryFiles);
    const std::vector<StackEntry> stack = stackEntriesOf(*result, event);
    const auto own = std::ranges::find_if(stack, [&](const StackEntry& entry) { return !library.matches(entry.file); });
    return selectionAt(*result, event, own == stack.end() ? 0 : own - stack.begin());
}

} // namespace emberglass
