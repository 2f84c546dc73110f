#pragma once

#include "query/dice.h"

/// Answers queries the slow and obvious way, event by event and with names as text. It shares no code with the engine.
namespace emberglass::plain {

inline bool isNamedBy(const Transform& transform, const Call& call)
{
    const bool isOfModule
        = transform.kind == Transform::Kind::FocusModule || transform.kind == Transform::Kind::HideModule;
    const QString name = QString::fromStdString(transform.pattern).mid(1).chopped(1).remove('\\');
    return name.toStdString() == (isOfModule ? call.module : call.function);
}

/// False if the stack is left out.
inline bool applyTransform(const Transform& transform, std::vector<Call>& calls)
{
    const auto isNamed = [&](const Call& call) { return isNamedBy(transform, call); };
    const auto first = std::ranges::find_if(calls, isNamed);
    switch (transform.kind) {
    case Transform::Kind::Focus:
    case Transform::Kind::FocusModule: return first != calls.end();
    case Transform::Kind::Drop: return first == calls.end();
    case Transform::Kind::Root: calls.erase(calls.begin(), first); return !calls.empty();
    case Transform::Kind::Hide:
    case Transform::Kind::HideModule: std::erase_if(calls, isNamed); return true;
    case Transform::Kind::CollapseRecursion: break;
    }
    std::vector<Call> kept;
    for (const Call& call : calls) {
        if (!kept.empty() && kept.back().function == call.function)
            kept.pop_back();
        kept.push_back(call);
    }
    calls = kept;
    return true;
}

inline std::string groupOf(const Event& event, const std::string& key)
{
    if (key == "thread")
        return "thread=" + event.thread.value_or("[none]");
    if (key == "size")
        return "size=" + (event.size ? std::to_string(*event.size) : "[none]");
    return key + '=' + (!event.isDaemon ? "[none]" : *event.isDaemon ? "true" : "false");
}

inline std::optional<FramePath> pathOf(const Event& event, const View& view)
{
    std::vector<Call> calls = event.stack;
    std::erase_if(calls, [&](const Call& call) { return call.isHidden && !view.shape.showsHidden; });
    if (event.stack.empty() || event.isTruncated)
        calls.insert(calls.begin(), {event.isTruncated ? "[truncated]" : "[no stack]"});
    for (const Transform& transform : view.shape.transforms) {
        if (!applyTransform(transform, calls))
            return {};
    }
    if (calls.empty())
        calls.push_back({"[hidden]"});
    FramePath path;
    for (const Call& call : calls) {
        if (view.shape.by == Granularity::Line && call.line > 0)
            path.push_back(call.function + ':' + std::to_string(call.line));
        else if (view.shape.by <= Granularity::Line || call.module.empty())
            path.push_back(call.function);
        else if (path.empty() || path.back() != call.module)
            path.push_back(call.module);
    }
    if (view.inverted)
        std::ranges::reverse(path);
    for (auto at = path.begin(); const std::string& key : view.shape.groupBy)
        at = path.insert(at, groupOf(event, key)) + 1;
    return path;
}

inline int64_t weightOf(const Event& event, const EventChoice& choice)
{
    return choice.measure == "events" ? 1 : choice.measure == "size" ? event.size.value_or(0) : event.weight;
}

/// Calls `visit` for each event that the filter, the range and the transforms keep.
inline void forEachKept(const Events& events, const Filter& filter, const TimeRange& range, const View& view,
                        const std::function<void(const Event&, const FramePath&)>& visit)
{
    for (const Event& event : events) {
        const bool isInRange = !range.isSet()
            || (event.time && *event.time >= range.from.value_or(0) && *event.time < range.to.value_or(1000));
        if (const auto path = isInRange && filter.accepts(event) ? pathOf(event, view) : std::nullopt)
            visit(event, *path);
    }
}

inline void addEvents(Sums& sums, int64_t Weights::* side, const Events& events, const Filter& filter,
                      const EventChoice& choice, const View& view)
{
    forEachKept(events, filter, choice.range, view,
                [&](const Event& event, const FramePath& path) { sums[path].*side += weightOf(event, choice); });
    std::erase_if(sums, [](const auto& entry) { return entry.second.isZero(); });
}

inline Weights totalWhere(const Sums& sums, const std::function<bool(const FramePath&)>& counts)
{
    Weights total;
    for (const auto& [path, weights] : sums)
        total += counts(path) ? weights : Weights();
    return total;
}

} // namespace emberglass::plain
