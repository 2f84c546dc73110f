#include "query/analyses/firstnan.h"

#include "query/analyses/eventlist.h"
#include "query/names.h"

namespace emberglass {

std::optional<FirstNan> findFirstNan(const ProfilePtr& profile, const std::stop_token& stop)
{
    const std::string key = "first_nan_or_inf";
    const QString filter = QString::fromStdString(key + " = 1");
    for (const EventType& type : profile->types) {
        const std::optional<size_t> column = type.findAttribute(key);
        if (!column || !isNumeric(type.attributes[*column].kind)
            || countSelected(type, selectWhere(*profile, type, filter, stop)) == 0)
            continue;
        Query query = {profile};
        query.view.selection = {type.name, {}, filter, {}};
        const ResultPtr result = runQuery(query, {}, stop);
        const EventRef event = eventsBehind(*result, {}, stop).front();
        const Pattern library(
            R"([/\\](site-packages|dist-packages|tensorflow[/\\]python|keras[/\\]src)[/\\]|__autograph_generated_file)");
        const std::vector<StackEntry> stack = stackEntriesOf(*result, event);
        const auto own
            = std::ranges::find_if(stack, [&](const StackEntry& entry) { return !library.matches(entry.file); });
        return FirstNan{type.name, filter, selectionAt(*result, event, own == stack.end() ? 0 : own - stack.begin())};
    }
    return {};
}

} // namespace emberglass
