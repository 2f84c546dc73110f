#pragma once

#include "profile/builder.h"
#include "query/query.h"

#include <QStringList>

#include <map>

/// Profiles as plain lists of events, which tests can both write down and add up by hand.
namespace emberglass::plain {

struct Call {
    std::string function;
    std::string module = {};
    uint32_t line = 0;
    bool isHidden = false;
    bool isInlined = false;
};

struct Event {
    std::vector<Call> stack;
    int64_t weight = 1;
    std::optional<std::string> thread = {};
    std::optional<int64_t> size = {};
    std::optional<double> load = {};
    std::optional<bool> isDaemon = {};
    std::optional<int64_t> time = {};
    bool isTruncated = false;
};

using Events = std::vector<Event>;

inline StackId stackOf(const Event& event, ProfileBuilder& builder)
{
    std::vector<LocationId> locations;
    std::vector<Frame> frames;
    for (size_t index = 0; index < event.stack.size(); ++index) {
        const Call& call = event.stack[index];
        const Function function = {.name = builder.string(call.function), .file = builder.string(call.module)};
        frames.push_back({.function = builder.function(function), .line = call.line, .hidden = call.isHidden});
        if (index + 1 == event.stack.size() || !event.stack[index + 1].isInlined)
            locations.push_back(builder.location(0, 0, std::exchange(frames, {})));
    }
    return builder.stack(locations, event.isTruncated);
}

inline EventType blockOf(std::span<const Event> events, const std::string& unit, ProfileBuilder& builder,
                         const Meaning& meaning = {})
{
    Buffer<StackId> stacks;
    Buffer<int64_t> times;
    Values weights;
    Values threads;
    Values sizes;
    Values loads;
    Values daemons;
    for (const Event& event : events) {
        stacks.push_back(stackOf(event, builder));
        times.push_back(event.time.value_or(noTime));
        weights.append(event.weight);
        threads.append(event.thread ? std::optional<Cell>(builder.string(*event.thread)) : std::nullopt);
        sizes.append(event.size);
        loads.append(event.load ? std::optional(Value::ofDouble(*event.load).cell) : std::nullopt);
        daemons.append(event.isDaemon);
    }
    EventType type = {.name = "sample", .defaultMeasure = "weight"};
    type.setEvents(std::move(stacks), std::move(times));
    type.addColumn({.key = "weight", .unit = unit, .isMeasure = true, .meaning = meaning},
                   Column::of(std::move(weights)));
    type.addColumn({.key = "thread", .kind = ValueKind::Text}, Column::ofTexts(threads));
    if (std::ranges::any_of(events, [](const Event& event) { return event.size.has_value(); }))
        type.addColumn({.key = "size", .unit = "bytes", .isMeasure = true}, Column::of(std::move(sizes)));
    type.addColumn({.key = "cpu.load", .kind = ValueKind::Double}, Column::of(std::move(loads)));
    type.addColumn({.key = "is daemon", .kind = ValueKind::Bool}, Column::of(std::move(daemons)));
    return type;
}

/// The blocks grow from one event, so that constant, absent and full columns all occur.
inline ProfilePtr profileOf(const Events& events, const std::string& unit = {}, const Meaning& meaning = {})
{
    ProfileBuilder builder;
    Recording recording = {{.format = "plain", .clock = Clock::Monotonic, .start = 0, .name = "plain"}};
    for (size_t begin = 0, count = 1; begin < events.size(); begin += count, count *= 3) {
        const auto block = std::span(events).subspan(begin, std::min(count, events.size() - begin));
        recording.types.push_back(blockOf(block, unit, builder, meaning));
    }
    builder.add(std::move(recording));
    return builder.snapshot();
}

/// From lines such as `main;work 3`.
inline Events eventsOf(const QStringList& lines)
{
    Events events;
    for (const QString& line : lines) {
        Event& event = events.emplace_back(Event{{}, line.section(' ', -1).toLongLong()});
        for (const QString& name : line.section(' ', 0, -2).split(';', Qt::SkipEmptyParts))
            event.stack.push_back({name.toStdString()});
    }
    return events;
}

inline ResultPtr resultOf(const QStringList& lines, const View& view = {})
{
    return runQuery({profileOf(eventsOf(lines)), view});
}

inline ResultPtr comparisonOf(const QStringList& before, const QStringList& after, View view = {})
{
    view.baseline.emplace();
    return runQuery({profileOf(eventsOf(after)), view, profileOf(eventsOf(before))});
}

/// Stacks with their own weights; none that weighs nothing.
using Sums = std::map<FramePath, Weights>;

inline Sums sumsOf(const CallTree& tree)
{
    Sums sums;
    for (std::vector<Node> nodes = {tree.root()}; !nodes.empty();) {
        const Node node = nodes.back();
        nodes.pop_back();
        if (!tree.self(node).isZero())
            sums[tree.pathOf(node)] = tree.self(node);
        std::ranges::copy(tree.children(node), std::back_inserter(nodes));
    }
    return sums;
}

inline QStringList linesOf(const Sums& sums)
{
    QStringList lines;
    for (const auto& [path, weights] : sums) {
        QStringList names;
        for (const std::string& name : path)
            names << QString::fromStdString(name);
        const QString before = weights.baseline ? QString::number(weights.baseline) + ' ' : QString();
        lines << names.join(';') + ' ' + before + QString::number(weights.value);
    }
    return lines;
}

inline QStringList linesOf(const CallTree& tree)
{
    return linesOf(sumsOf(tree));
}

} // namespace emberglass::plain
