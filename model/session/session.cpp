#include "session/session.h"

#include "base/tr.h"
#include "filter/editing.h"
#include "flame/highlights.h"
#include "query/carryover.h"

namespace emberglass {
namespace {

/// Drops from both sides what their profiles lack.
View fittedTo(const Profile& profile, const ProfilePtr& baseline, View view)
{
    if (profile.types.empty())
        return view;
    view = adaptedTo(profile, std::move(view));
    const Profile& other = baseline ? *baseline : profile;
    if (view.baseline && !other.types.empty()) {
        View before;
        before.choice = *view.baseline;
        if (before.choice.type.empty())
            before.choice.type = resolveType(profile, view.choice.type).name;
        before = adaptedTo(other, std::move(before));
        view.baseline->where = before.choice.where;
        view.baseline->range = before.choice.range;
    }
    return view;
}

} // namespace

void Session::open(Document document, View view, Document baseline)
{
    m_query.cancel();
    m_history = {{std::move(view), std::move(baseline), std::move(document)}};
    m_position = 0;
    m_lastStep = Step::New;
    m_answered.reset();
    m_result.reset();
    m_selection = {};
    run();
    Q_EMIT documentChanged();
    Q_EMIT selectionChanged();
    Q_EMIT resultChanged();
}

void Session::close()
{
    open({});
}

void Session::replaceProfiles(const std::vector<std::pair<ProfilePtr, ProfilePtr>>& replacements)
{
    if (!document().profile)
        return;
    for (const auto& [earlier, later] : replacements) {
        if (!earlier || !later)
            continue;
        std::vector<Needs> needs;
        for (const auto& [view, other, own] : m_history) {
            if (own.profile == earlier)
                needs.push_back({view.choice, view.shape.groupBy});
            if (view.baseline && (other.profile ? other : own).profile == earlier) {
                needs.push_back({*view.baseline, view.shape.groupBy});
                if (view.baseline->type.empty())
                    needs.back().choice.type = view.choice.type;
            }
        }
        const ProfilePtr kept = withNeededSchema(later, *earlier, needs);
        for (State& state : m_history) {
            for (Document* side : {&state.document, &state.baseline})
                side->profile = side->profile == earlier ? kept : side->profile;
        }
    }
    m_answered.reset();
    if (isBusy())
        m_hasNewerProfile = true;
    else
        run();
}

void Session::setView(View view, Step step)
{
    const View& old = this->view();
    // Another file is filtered along with this one, unless it was given a filter of its own.
    if (baseline().profile && old.baseline && view.baseline == old.baseline) {
        if (old.baseline->where == old.choice.where)
            view.baseline->where = view.choice.where;
        if (old.baseline->range == old.choice.range)
            view.baseline->range = view.choice.range;
    }
    if (view.inverted != old.inverted && view.zoom == old.zoom)
        view.zoom.clear();
    push(std::move(view), baseline(), step);
}

void Session::setFilter(const QString& filter, Step step)
{
    changeView([&](View& view) { view.choice.where = filter; }, step);
}

void Session::goTo(const EventChoice& choice)
{
    View plain;
    plain.choice = choice;
    plain.icicle = view().icicle;
    plain.colors = view().colors;
    select({});
    push(std::move(plain), Document(), Step::New);
    Q_EMIT wentTo();
}

void Session::setType(const std::string& name)
{
    if (!document().profile)
        return;
    View changed = view();
    changed.choice.type = name;
    changed.choice.measure.clear();
    changed.zoom.clear();
    // Threads that wait for work would drown the others. The chip of this condition shows them again.
    const Profile& profile = *document().profile;
    if (const EventType* type = profile.findType(name); type && !changed.choice.where.contains(toQString(idleKey)))
        changed.choice.where
            = joinConditions(conditionsOf(changed.choice.where) + conditionsOf(withoutIdleThreads(profile, *type)));
    push(fittedTo(*document().profile, baseline().profile, std::move(changed)), baseline(), Step::New);
}

void Session::addTransform(const Transform& transform)
{
    changeView([&](View& view) {
        if (std::ranges::find(view.shape.transforms, transform) == view.shape.transforms.end())
            view.shape.transforms.push_back(transform);
    });
}

void Session::toggleGroup(const std::string& key)
{
    changeView([&](View& view) {
        if (std::erase(view.shape.groupBy, key) == 0 && !key.empty())
            view.shape.groupBy.push_back(key);
    });
}

void Session::setWantsBothTrees(bool wanted)
{
    if (std::exchange(m_wantsBothTrees, wanted) != wanted && wanted)
        run();
}

void Session::compareWith(Document baseline)
{
    View changed = view();
    changed.baseline.reset();
    changed.ensureBaseline();
    push(std::move(changed), std::move(baseline), Step::New);
}

void Session::pinAsBaseline()
{
    if (!m_result)
        return;
    View changed = view();
    changed.baseline.reset();
    changed.ensureBaseline().type = changed.choice.type.empty() ? m_result->view.choice.type : changed.choice.type;
    push(std::move(changed), {}, Step::New);
}

void Session::swapWithBaseline()
{
    View changed = view();
    if (!changed.baseline || !m_result)
        return;
    const EventChoice after = changed.choice;
    const EventChoice before = *changed.baseline;
    const Document other = baseline().profile ? baseline() : document();
    if (other.profile->types.empty())
        return;
    // Not the result's own baseline, which may be that of an earlier view.
    changed.choice
        = completedBaseline(before, *other.profile, *m_result->events().type, m_result->events().measure.name);
    changed.baseline = EventChoice{before.type.empty()      ? ""
                                       : after.type.empty() ? m_result->view.choice.type
                                                            : after.type,
                                   before.measure.empty() ? "" : after.measure, after.where, after.range};
    push({std::move(changed), baseline().profile ? document() : Document(), other}, Step::New);
}

void Session::endComparison()
{
    View changed = view();
    changed.baseline.reset();
    changed.comparesShares = false;
    changed.widths = Widths::Both;
    push(std::move(changed), {}, Step::New);
}

void Session::goBack()
{
    if (!canGoBack())
        return;
    --m_position;
    m_lastStep = Step::New;
    run();
}

void Session::goForward()
{
    if (!canGoForward())
        return;
    ++m_position;
    m_lastStep = Step::New;
    run();
}

void Session::select(FrameSelection selection)
{
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    Q_EMIT selectionChanged();
}

void Session::push(View view, Document baseline, Step step)
{
    push({std::move(view), std::move(baseline), document()}, step);
}

void Session::push(State state, Step step)
{
    if (!document().profile || state == m_history[m_position])
        return;
    if (step == Step::New || (step == Step::Typed && m_lastStep != Step::Typed))
        m_history.resize(++m_position + 1);
    if (step != Step::None)
        m_lastStep = step;
    m_history[m_position] = std::move(state);
    run();
}

void Session::restoreBaseline(const Sources& sources, const ProfilePtr& profile)
{
    for (State& state : m_history) {
        if (state.baseline.profile || state.baseline.sources != sources)
            continue;
        state.baseline = {profile, profile ? sources : Sources()};
        if (!profile)
            state.view.baseline.reset();
    }
    run();
}

/// Keeps the present baseline and the one nearest in the history. The others can be read again.
void Session::releaseBaselines()
{
    const ProfilePtr present = baseline().profile;
    ProfilePtr nearest;
    for (size_t distance = 1; distance < m_history.size(); ++distance) {
        for (const size_t position : {m_position - distance, m_position + distance}) {
            Document* other = position < m_history.size() ? &m_history[position].baseline : nullptr;
            if (!other || !other->profile || other->profile == present || other->sources.isEmpty())
                continue;
            nearest = nearest ? nearest : other->profile;
            if (other->profile != nearest)
                other->profile.reset();
        }
    }
}

void Session::run()
{
    m_hasNewerProfile = false;
    releaseBaselines();
    if (!baseline().profile && !baseline().sources.isEmpty()) {
        m_query.cancel();
        Q_EMIT baselineNeeded(baseline().sources);
    } else if (document().profile) {
        const Query query = {document().profile, view(), baseline().profile, m_wantsBothTrees};
        const auto accept = [this](ResultPtr result) {
            m_result = std::move(result);
            m_answered = m_history[m_position];
            if (m_hasNewerProfile)
                run();
            Q_EMIT resultChanged();
        };
        m_query.start(
            [query, previous = m_result](const std::stop_token& stop) { return runQuery(query, previous, stop); },
            accept, [this](const QString& message) { m_hasNewerProfile ? run() : takeBack(message); });
    }
    Q_EMIT viewChanged();
}

/// The first of these that differs: what fits the profile, no baseline, the natural view, and a count of events.
Session::State Session::plainerThan(const State& state) const
{
    const State fitted
        = {fittedTo(*document().profile, state.baseline.profile, state.view), state.baseline, state.document};
    State alone = {state.view, {}, state.document};
    alone.view.baseline.reset();
    State natural = {{}, {}, state.document};
    natural.view.icicle = state.view.icicle;
    natural.view.colors = state.view.colors;
    State counted = natural;
    counted.view.choice.measure = eventCountMeasure;
    for (const State& plainer : {fitted, alone, natural}) {
        if (plainer != state && state != counted)
            return plainer;
    }
    return counted;
}

/// Returns to the last view that worked or, with none, to ever plainer ones.
void Session::takeBack(const QString& message)
{
    State& state = m_history[m_position];
    const State fallback = m_answered ? *m_answered : plainerThan(state);
    if (fallback != state) {
        state = fallback;
        if (canGoBack() && m_history[m_position - 1] == state)
            m_history.erase(m_history.begin() + ptrdiff_t(m_position--));
        m_lastStep = Step::New;
        run();
    }
    Q_EMIT failed(message);
}

} // namespace emberglass
