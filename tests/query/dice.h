#pragma once

#include "query/plainprofile.h"

#include <cmath>
#include <random>

namespace emberglass::plain {

/// A filter as text, and what it means.
struct Filter {
    QString text;
    std::function<bool(const Event&)> accepts;
};

/// Draws profiles, filters and shapes from a seed. Names are few, so that stacks share paths and recur.
class Dice {
public:
    explicit Dice(uint32_t seed)
        : m_engine(seed)
    {
    }

    int below(int limit) { return int(m_engine() % uint32_t(limit)); }
    bool oneIn(int count) { return below(count) == 0; }
    std::string function() { return {char('a' + below(7))}; }

    Events events(int count, bool mayBeNegative = true)
    {
        Events all(count);
        for (Event& event : all) {
            event.stack.resize(below(9));
            for (Call& call : event.stack) {
                call.function = function();
                call = {call.function, moduleOf(call.function), uint32_t(below(3)), oneIn(12), oneIn(4)};
            }
            event.weight = below(10) - (mayBeNegative && oneIn(6) ? 12 : 0);
            event.thread = mostly(thread());
            event.size = mostly(size());
            event.load = mostly(oneIn(10) ? std::nan("") : below(5) / 4.0);
            event.isDaemon = mostly(oneIn(2));
            event.time = mostly<int64_t>(below(100));
            event.isTruncated = !event.stack.empty() && oneIn(10);
        }
        all.back().size = size();
        return all;
    }

    Filter filter(int depth = 3)
    {
        if (depth == 0 || oneIn(3))
            return test();
        const Filter first = filter(depth - 1);
        const Filter second = filter(depth - 1);
        switch (below(3)) {
        case 0: return {"not " + first.text, std::not_fn(first.accepts)};
        case 1:
            return {'(' + first.text + " and " + second.text + ')',
                    [=](const Event& event) { return first.accepts(event) && second.accepts(event); }};
        default:
            return {'(' + first.text + " or " + second.text + ')',
                    [=](const Event& event) { return first.accepts(event) || second.accepts(event); }};
        }
    }

    TimeRange range()
    {
        return oneIn(2) ? TimeRange() : TimeRange{mostly<int64_t>(below(60)), mostly<int64_t>(40 + below(70))};
    }

    Shape shape()
    {
        Shape shape = {.by = oneIn(2) ? Granularity::Function : Granularity(below(4)), .showsHidden = oneIn(2)};
        for (int count = below(4); count > 0; --count) {
            const auto kind = Transform::Kind(below(7));
            const bool isOfModule = kind == Transform::Kind::FocusModule || kind == Transform::Kind::HideModule;
            shape.transforms.push_back(Transform::of(kind, isOfModule ? moduleOf(function()) : function()));
        }
        for (const char* key : {"thread", "is daemon", "size"}) {
            if (oneIn(4))
                shape.groupBy.emplace_back(key);
        }
        return shape;
    }

private:
    template <typename T>
    std::optional<T> mostly(T value)
    {
        return oneIn(5) ? std::nullopt : std::optional(std::move(value));
    }
    static std::string moduleOf(const std::string& function) { return function < "d" ? "one.c" : "two.c"; }
    std::string thread() { return std::array{"main", "pool-1", "pool-2", ""}[below(4)]; }
    int64_t size() { return (below(7) - 1) * 512; }

    template <typename T>
    Filter comparison(const QString& key, std::optional<T> Event::* member, const QString& literal, const T& value)
    {
        const QString symbol = std::array{"=", "!=", "<", "<=", ">", ">="}[below(6)];
        return {key + ' ' + symbol + ' ' + literal, [=](const Event& event) {
                    const std::optional<T>& own = event.*member;
                    if (symbol == "!=")
                        return own != value;
                    return own
                        && ((symbol.contains('=') && *own == value) || (symbol.contains('<') && *own < value)
                            || (symbol.contains('>') && *own > value));
                }};
    }

    Filter test()
    {
        const std::string name = thread();
        const QString quoted = '"' + QString::fromStdString(name) + '"';
        const int64_t bytes = size();
        const double load = below(5) / 4.0;
        switch (below(9)) {
        case 0: return comparison("thread", &Event::thread, quoted, name);
        case 1: return comparison("size", &Event::size, QString::number(bytes), bytes);
        case 2: return comparison("size", &Event::size, QString::number(double(bytes) / 1024) + "KiB", bytes);
        case 3: return comparison("cpu.load", &Event::load, QString::number(load), load);
        case 4:
            return {R"(thread ~ "ool-\d")",
                    [](const Event& event) { return event.thread.value_or("").starts_with("pool"); }};
        case 5:
            return {"thread in (\"main\", " + quoted + ')',
                    [=](const Event& event) { return event.thread == "main" || event.thread == name; }};
        case 6: return {"size in (0, 0x200)", [](const Event& event) { return event.size == 0 || event.size == 512; }};
        case 7: return {"has(size)", [](const Event& event) { return event.size.has_value(); }};
        default: return {"`is daemon` = false", [](const Event& event) { return event.isDaemon == false; }};
        }
    }

    std::mt19937 m_engine;
};

} // namespace emberglass::plain
