#include "flame/highlights.h"

#include "base/error.h"
#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "filter/editing.h"
#include "flame/captions.h"
#include "flame/changewords.h"
#include "profile/standardtypes.h"
#include "query/analyses/stalls.h"
#include "query/analyses/tracks.h"

namespace emberglass {
namespace {

QString mainCauseOf(const Result& result, const std::stop_token& stop)
{
    const EventType& type = *result.events().type;
    const std::optional<Place> place = type.hasStacks ? heaviestPlace(result, stop) : std::nullopt;
    if (!place)
        return {};
    const QString share = formatShare(result.scale().share(double(place->evidence.weights.value)));
    QString cause = Tr::tr("%1 in %2").arg(share, nameOfPlace(result, *place));
    const std::optional<size_t> object = type.findAttribute(AttributeRole::Object);
    const auto values
        = object ? tallyValues(EventScope(result, result.events().mask, {}, stop), type, *object, stop) : std::nullopt;
    if (!values || values->empty() || !values->front().value)
        return cause;
    const Attribute& attribute = type.attributes[*object];
    return QStringLiteral("%1 · %2 %3")
        .arg(cause, formatShare(result.scale().share(values->front().weight)),
             printable(attribute.toText(*values->front().value, result.profile().code.strings)));
}

class HighlightList {
public:
    HighlightList(ProfilePtr profile, std::stop_token stop)
        : m_profile(std::move(profile))
        , m_stop(std::move(stop))
    {
    }

    /// By default the subject is what the weights are, and the amount their total.
    void add(const EventChoice& choice, const QString& subject = {}, const QString& amount = {})
    {
        const EventType* type = m_profile->findType(choice.type);
        if (!type || type->eventCount == 0)
            return;
        try {
            Query query = {.profile = m_profile, .splitsDifferences = false};
            query.view.choice = choice;
            m_last = runQuery(query, m_last, m_stop);
        } catch (const Error&) {
            return; // Weights too large to add up have no total. Their own view says so.
        }
        const int64_t total = m_last->topDown->total(m_last->topDown->root()).value;
        if (total > 0) {
            // A recorder that tracks only some objects says so, and their sizes are then not all that is retained.
            const bool isPart = type->name == retainedType && !type->caveats.empty();
            const QString sum = printable(m_last->scale().text(double(total)));
            all.push_back({subject.isEmpty() ? printable(quantityOf(m_last->events())) : subject,
                           !amount.isEmpty() ? amount
                               : isPart      ? "≥ " + sum
                                             : sum,
                           mainCauseOf(*m_last, m_stop), choice});
        }
    }

    std::vector<Highlight> all;

private:
    ProfilePtr m_profile;
    std::stop_token m_stop;
    ResultPtr m_last;
};

QString inState(const QString& busy, size_t state)
{
    return joinConditions(conditionsOf(busy) << conditionOnTexts(stateKey, {std::string(threadStateNames[state])}));
}

void addWaiting(HighlightList& list, const Profile& profile, const std::stop_token& stop)
{
    const EventType* wall = profile.findType(wallType);
    if (!wall || !ThreadStates(*wall, profile.code.strings) || !wall->findAttribute(stateKey)) {
        list.add({std::string(wallType), {}, {}, {}});
        return;
    }
    const QString busy = withoutIdleThreads(profile, *wall);
    for (size_t state = 1; state < threadStateNames.size(); ++state) {
        const QString filter = inState(busy, state);
        list.add({wall->name, {}, filter, {}}, describeState(ThreadState(state)));
    }
    constexpr size_t mostStalls = 3;
    for (const Stall& stall : longestStalls(profile, mostStalls, stop)) {
        constexpr int64_t grain = 1'000'000;
        const TimeRange range = {stall.span.from / grain * grain, endOfSpan(stall.span.to / grain * grain, grain)};
        const QString threads
            = stall.threads.size() == 1 ? printable(stall.threads[0]) : Tr::tr("%L1 threads").arg(stall.threads.size());
        const std::optional<size_t> thread = wall->findAttribute(AttributeRole::Thread);
        const QString filter = thread && wall->attributes[*thread].kind == ValueKind::Text
            ? joinConditions(conditionsOf(busy) << conditionOnTexts(wall->attributes[*thread].key, stall.threads))
            : busy;
        list.add({wall->name, {}, filter, range},
                 Tr::tr("Stall of %1 at %2")
                     .arg(threads, formatQuantity(double(range.from.value_or(0)), units::nanoseconds)),
                 formatQuantity(stall.span.length(), units::nanoseconds));
    }
}

} // namespace

QString withoutIdleThreads(const Profile& profile, const EventType& type)
{
    const std::optional<size_t> idle
        = ThreadStates(type, profile.code.strings) ? type.findAttribute(idleKey) : std::nullopt;
    return idle && type.attributes[*idle].kind == ValueKind::Bool
        ? conditionFor(type.attributes[*idle], 0, profile.code.strings)
        : QString();
}

std::vector<Highlight> highlightsOf(const ProfilePtr& profile, const std::stop_token& stop)
{
    HighlightList list(profile, stop);
    list.add({std::string(cpuType), {}, {}, {}});
    addWaiting(list, *profile, stop);
    for (const TrackChoice& track : trackChoicesOf(*profile)) {
        const EventType& type = *profile->findType(track.type);
        if (type.findAttribute(track.key) == type.findLength() && type.hasMeasure(track.key))
            list.add({track.type, track.key, {}, {}}, track.title);
    }
    for (const std::string_view name : {allocationsType, retainedType})
        list.add({std::string(name), {}, {}, {}});
    return std::move(list.all);
}

} // namespace emberglass
