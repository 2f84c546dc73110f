#include "timeline/threadspane.h"

#include "base/tr.h"
#include "filter/editing.h"
#include "widgets/actions.h"
#include <QGridLayout>
#include <QMenu>
#include <QScrollBar>

namespace emberglass {

ThreadsPane::ThreadsPane(Session& session, int rightMargin)
    : Pane(session, Follows::Result)
    , m_tracks(new TracksView)
{
    auto* scrollBar = new QScrollBar(Qt::Vertical, this);
    m_threads = new ThreadsView(*scrollBar);
    m_tracks->setAccessibleName(Tr::tr("Tracks"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_tracks, 0, 0);
    grid->addWidget(m_threads, 1, 0);
    grid->addWidget(scrollBar, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, rightMargin);
    scrollBar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);

    connect(m_threads, &ThreadsView::chosen, this, &ThreadsPane::keepThreads);
    connect(m_threads, &ThreadsView::spanWanted, this, &ThreadsPane::spanWanted);
    connect(m_threads, &ThreadsView::hovered, this, &ThreadsPane::hovered);
    connect(m_tracks, &TracksView::spanWanted, this, &ThreadsPane::spanWanted);
    connect(m_tracks, &TracksView::hovered, this, &ThreadsPane::hovered);
    connect(&session, &Session::viewChanged, this, &ThreadsPane::showTime);
}

void ThreadsPane::setSpan(const TimeSpan& span)
{
    m_span = span;
    showTime();
}

void ThreadsPane::showTime()
{
    const ProfilePtr& profile = session().document().profile;
    m_tracks->setTime(m_span, session().view().choice.range, profile ? profile->startDate : std::nullopt);
    m_threads->setTime(m_span, session().view().choice.range);
}

bool ThreadsPane::isShown(const TrackChoice& track) const
{
    return track.isUsual != std::ranges::contains(m_toggledTracks, track);
}

void ThreadsPane::fillTrackMenu(QMenu& menu)
{
    menu.clear();
    const ProfilePtr& profile = session().document().profile;
    for (const TrackChoice& track : profile ? trackChoicesOf(*profile) : std::vector<TrackChoice>()) {
        QAction* action = menu.addAction(actionText(track.title), this, [this, track] {
            if (std::erase(m_toggledTracks, track) == 0)
                m_toggledTracks.push_back(track);
            invalidate();
        });
        action->setCheckable(true);
        action->setChecked(isShown(track));
    }
}

void ThreadsPane::keepThreads(const std::vector<std::string>& names, const TimeRange& range)
{
    const ResultPtr result = session().result();
    if (!result)
        return;
    // A type with no threads, such as a level, gives way to the one that the rows show.
    const EventType* type = result->events().type;
    if (!type->findAttribute(AttributeRole::Thread) || !type->hasStacks)
        type = m_threads->threads()->type;
    const std::optional<size_t> column = type->findAttribute(AttributeRole::Thread);
    session().changeView([&](View& view) {
        if (type != result->events().type)
            view.choice = {type->name, {}, {}, {}};
        view.choice.range = range;
        if (const Attribute* thread = column ? &type->attributes[*column] : nullptr;
            thread && thread->kind == ValueKind::Text)
            view.choice.where = joinConditions(conditionsOf(withoutConditionsOn(view.choice.where, thread->key))
                                               << conditionOnTexts(thread->key, names));
    });
}

void ThreadsPane::refresh(const ResultPtr& result)
{
    const ProfilePtr& profile = result->events().profile;
    std::vector<TrackChoice> choices = trackChoicesOf(*profile);
    std::erase_if(choices, [this](const TrackChoice& track) { return !isShown(track); });
    using Content = std::pair<std::vector<Track>, std::shared_ptr<const ThreadRows>>;
    compute(
        [profile, choices, type = typeOfThreadRows(result->events()),
         known = m_threads->threads()](const std::stop_token& stop) {
            Content content = {{}, known && known->type == type ? known : nullptr};
            for (const TrackChoice& choice : choices)
                content.first.push_back(trackOf(*profile, choice));
            if (type && !content.second)
                content.second = std::make_shared<const ThreadRows>(threadRowsOf(profile, *type, stop));
            return content;
        },
        [this](Content content) {
            m_tracks->setTracks(std::move(content.first));
            if (content.second != m_threads->threads())
                m_threads->setThreads(std::move(content.second));
            showTime();
        });
}

void ThreadsPane::clear()
{
    m_tracks->setTracks({});
    m_threads->setThreads({});
}

} // namespace emberglass
