#include "formats/perf/eventtypes.h"

#include "base/units.h"
#include "formats/perf/perflines.h"
#include "profile/standardtypes.h"

#include <map>
#include <set>

namespace emberglass::perf {
namespace {

/// `cpu_core/cycles,period=5/uP` is the event `cycles` on the kind of core `cpu_core`, in user code only.
struct EventName {
    std::string base;
    std::string event;
    std::string core;
    bool seesUser = true;
    bool seesKernel = true;

    explicit EventName(std::string_view name)
        : base(withoutModifiers(name))
    {
        const std::string_view modifiers = name.substr(base.size());
        const auto has = [&](char letter) { return modifiers.contains(letter); };
        seesUser = has('u') || (!has('k') && !has('h'));
        seesKernel = has('k') || (!has('u') && !has('h'));
        const size_t slash = base.find('/');
        const std::string inner
            = slash == std::string::npos ? "" : base.substr(slash + 1, base.find_first_of(",/", slash + 1) - slash - 1);
        const bool isOfCore = !inner.empty() && !inner.contains('=');
        event = isOfCore ? inner : base.substr(0, slash);
        core = isOfCore ? base.substr(0, slash) : "";
    }

    [[nodiscard]] bool isClock() const { return event == "cpu-clock" || event == "task-clock"; }
    /// Of the events that stand for work on a processor, the lowest is the best. Nothing for the others.
    [[nodiscard]] std::optional<size_t> cpuRank() const
    {
        constexpr std::array<std::string_view, 6> best
            = {"cpu-clock", "task-clock", "cycles", "cpu-cycles", "cpu_cycles", "ref-cycles"};
        const auto* found = std::ranges::find(best, event);
        return found == best.end() ? std::nullopt : std::optional<size_t>(found - best.begin());
    }
    [[nodiscard]] bool overlaps(const EventName& other) const
    {
        const bool sharesCores = core == other.core || core.empty() || other.core.empty();
        return sharesCores && ((seesUser && other.seesUser) || (seesKernel && other.seesKernel));
    }
};

using Names = std::map<std::string, EventName>;

/// As many of the best event's spellings as count no moment twice: one for each kind of core, or user and kernel.
std::set<std::string> namesForCpu(const Names& names)
{
    std::vector<const Names::value_type*> candidates;
    for (const auto& entry : names) {
        if (entry.second.cpuRank())
            candidates.push_back(&entry);
    }
    std::ranges::stable_sort(candidates, {}, [](const auto* entry) {
        return std::pair(entry->second.cpuRank(), !entry->second.seesUser || !entry->second.seesKernel);
    });
    std::set<std::string> chosen;
    for (const auto* entry : candidates) {
        const auto overlaps = [&](const std::string& name) { return names.at(name).overlaps(entry->second); };
        if (entry->second.event == candidates[0]->second.event && std::ranges::none_of(chosen, overlaps))
            chosen.insert(entry->first);
    }
    return chosen;
}

void stateMeaning(EventType& part, const EventName& name, bool hasPeriods, bool isEstimate)
{
    const Subject subject = name.isClock() ? Subject::CpuTime
        : name.cpuRank()                   ? Subject::CpuCycles
        : name.event == "offcpu-time"      ? Subject::Waiting
                                           : Subject::Unknown;
    part.interest = name.cpuRank().has_value();
    if (name.cpuRank() || isEstimate)
        part.eventMeaning
            = {.kind = MeasureKind::SampleCount, .subject = name.cpuRank() ? Subject::CpuTime : Subject::Unknown};
    if (!hasPeriods)
        return;
    Attribute& period = *part.attribute("period");
    part.defaultMeasure = period.key;
    period.unit = subject == Subject::CpuTime || subject == Subject::Waiting ? units::nanoseconds : "";
    period.meaning = {.subject = subject,
                      .samples = std::string(isEstimate && subject != Subject::Waiting ? eventCountMeasure : "")};
}

} // namespace

void describeEventTypes(std::vector<EventType>& parts)
{
    Names names;
    std::map<std::string, std::vector<const EventName*>> spellings;
    std::set<std::string> withPeriods;
    std::set<std::string> estimates;
    for (EventType& part : parts) {
        if (const auto [entry, isNew] = names.try_emplace(part.name, part.name); isNew)
            spellings[entry->second.base].push_back(&entry->second);
        if (part.defaultMeasure != eventCountMeasure)
            withPeriods.insert(part.name);
        if (std::ranges::max(part.blocks[0].columns[*part.findAttribute("period")].values->cells) > 1)
            estimates.insert(part.name);
    }
    const std::set<std::string> forCpu
        = names.contains(std::string(cpuType)) ? std::set<std::string>() : namesForCpu(names);
    for (size_t index = 0, count = parts.size(); index < count; ++index) {
        const std::string whole = parts[index].name;
        const EventName& name = names.at(whole);
        stateMeaning(parts[index], name, withPeriods.contains(whole), estimates.contains(whole));
        const std::vector<const EventName*>& alike = spellings.at(name.base);
        if (alike.size() == 1) {
            parts[index].name = name.base;
        } else if (alike.size() == 2 && !alike[0]->overlaps(*alike[1])) { // User and kernel code make one whole.
            EventType both = parts[index];
            both.name = name.base;
            both.isView = true;
            parts.push_back(std::move(both));
        }
        if (forCpu.contains(whole))
            parts.push_back(asCpu(parts[index]));
    }
}

} // namespace emberglass::perf
