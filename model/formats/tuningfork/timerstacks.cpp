#include "formats/tuningfork/timerstacks.h"

#include "base/decimal.h"
#include "base/units.h"

namespace emberglass {

TimerStacks::TimerStacks(ProfileBuilder& builder)
    : m_builder(builder)
    , m_timerKey(builder.string("timer"))
    , m_feedletKey(builder.string("feedlet"))
{
}

void TimerStacks::beginFeedlet(StringId name)
{
    m_feedlet = name;
    m_now = noTime;
}

int64_t TimerStacks::advanceTo(int64_t time)
{
    time = std::max(time, m_now);
    if (!m_open.empty()) {
        Cell& duration = m_durations.cells[m_open.back().row];
        duration = saturated(Int128(duration) + time - m_now);
    }
    return m_now = time;
}

void TimerStacks::start(StringId timer, bool isContinued)
{
    m_open.push_back({timer, m_stacks.size()});
    m_openLocations.push_back(locationOf(timer));
    ++m_openCounts[timer];
    m_stacks.push_back(m_builder.stack(m_openLocations));
    m_times.push_back(m_now);
    m_durations.append(0);
    m_continued.append(isContinued);
    m_unfinished.append(0);
    m_codes.push_back(m_sets.add(std::array{KeyValue{m_timerKey, 0, Value::ofText(timer)},
                                            KeyValue{m_feedletKey, 0, Value::ofText(m_feedlet)}}));
}

void TimerStacks::stop(StringId timer)
{
    if (m_openCounts[timer] == 0) {
        ++m_ignoredStops;
        return;
    }
    std::vector<StringId> inside;
    for (bool isClosed = false; !isClosed;) {
        const StringId innermost = m_open.back().name;
        m_open.pop_back();
        m_openLocations.pop_back();
        --m_openCounts[innermost];
        isClosed = innermost == timer;
        if (!isClosed)
            inside.push_back(innermost);
    }
    for (; !inside.empty(); inside.pop_back())
        start(inside.back(), true);
}

void TimerStacks::abandonOpenTimers()
{
    for (const OpenTimer& timer : m_open) {
        m_unfinished.cells[timer.row] = 1;
        --m_openCounts[timer.name];
    }
    m_open.clear();
    m_openLocations.clear();
}

StackId TimerStacks::stackWith(StringId leaf)
{
    m_openLocations.push_back(locationOf(leaf));
    const StackId stack = m_builder.stack(m_openLocations);
    m_openLocations.pop_back();
    return stack;
}

LocationId TimerStacks::locationOf(StringId name)
{
    return cached(m_locations, name,
                  [&] { return m_builder.location({.function = m_builder.function({.name = name})}); });
}

void TimerStacks::finish(Recording& recording)
{
    recording.notices.add(Tr::tr("A stop with no open timer of its name was ignored."), {}, m_ignoredStops);
    recording.notices.add(Tr::tr("An interval was split, because a timer around it stopped first."), {},
                          std::ranges::count(m_continued.cells, 1));
    recording.notices.add(Tr::tr("An interval is unfinished, and ends with its feedlet's last event."), {},
                          std::ranges::count(m_unfinished.cells, 1));
    EventType& type
        = recording.types.emplace_back(EventType{.name = "interval",
                                                 .description = Tr::tr("One for each start of a timer").toStdString(),
                                                 .defaultMeasure = "duration",
                                                 .interest = 1});
    type.setEvents(std::move(m_stacks), std::move(m_times));
    type.addColumn(
        measureAttribute("duration", units::nanoseconds, Tr::tr("The time for which this was the innermost timer")),
        Column::of(std::move(m_durations)));
    m_sets.addColumnsTo(type, std::move(m_codes), m_builder);
    describe(type, "timer", Tr::tr("The timer's name"));
    describe(type, "feedlet", Tr::tr("The stream that holds the event, normally a thread"));
    if (Attribute* feedlet = type.attribute("feedlet"))
        feedlet->role = AttributeRole::Thread;
    type.addColumn(
        describedAttribute("continued", ValueKind::Signed, Tr::tr("1 if it goes on after a timer around it stopped")),
        Column::of(std::move(m_continued)));
    type.addColumn(describedAttribute("unfinished", ValueKind::Signed, Tr::tr("1 if its stop is not in the file")),
                   Column::of(std::move(m_unfinished)));
}

} // namespace emberglass
