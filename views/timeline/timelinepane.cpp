#include "timeline/timelinepane.h"

#include "base/printable.h"
#include "base/tr.h"
#include "filter/editing.h"
#include "theme/icons.h"
#include "widgets/actions.h"

#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace emberglass {

TimelinePane::TimelinePane(Session& session)
    : Pane(session, Follows::ResultAndSelection)
    , m_view(new TimelineView)
{
    const auto chooseRange = [&session](const TimeRange& range, bool continues) {
        session.changeView([&](View& view) { view.choice.range = range; },
                           continues ? Session::Step::None : Session::Step::New);
    };
    m_zoomIn
        = addLocalAction(m_view, Tr::tr("Zoom into the time range"), {Qt::Key_Return, Qt::Key_Plus}, [this, &session] {
              const TimeRange& range = session.view().choice.range;
              showSpan(double(range.from.value_or(0)),
                       double(range.to.value_or(session.document().profile->duration() + 1)));
          });
    m_zoomOut = addLocalAction(m_view, Tr::tr("Show all the time"), {Qt::Key_Minus}, [this] {
        m_span.reset();
        invalidate();
    });
    addLocalAction(m_view, Tr::tr("Clear the time range"), {Qt::Key_Escape}, [=] { chooseRange({}, false); });
    m_zoomIn->setIcon(iconOf(Glyph::ZoomIn));
    m_zoomOut->setIcon(iconOf(Glyph::ZoomOut));
    auto* lanes = new QMenu(Tr::tr("Split into lanes"), this);
    lanes->setIcon(iconOf(Glyph::Lanes));
    connect(lanes, &QMenu::aboutToShow, this, [this, lanes] { fillLaneMenu(*lanes); });
    m_view->addAction(lanes->menuAction());
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* showThreads = new QAction(Tr::tr("Threads"), this);
    showThreads->setCheckable(true);
    showThreads->setShortcut(Qt::CTRL | Qt::Key_T);
    showThreads->setStatusTip(Tr::tr("Show what each thread did when, and tracks such as the heap."));
    auto* tracks = new QMenu(Tr::tr("Tracks"), this);
    m_view->addActions({showThreads, tracks->menuAction()});

    auto* controls = new QWidget;
    auto* buttons = new QGridLayout(controls);
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    for (QAction* action : {m_zoomIn, m_zoomOut, lanes->menuAction()})
        buttons->addWidget(buttonFor(action), 0, buttons->count());
    buttons->addWidget(buttonFor(showThreads), 1, 0, 1, 3);
    controls->setFixedWidth(controls->sizeHint().width());
    m_threads = new ThreadsPane(session, controls->width());
    m_threads->addAction(tracks->menuAction());
    m_threads->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 2, 2, 0);
    grid->setSpacing(0);
    grid->addWidget(m_view, 0, 0);
    grid->addWidget(controls, 0, 1, Qt::AlignTop);
    grid->addWidget(m_threads, 1, 0, 1, 2);
    m_threads->hide();
    connect(showThreads, &QAction::toggled, m_threads, &QWidget::setVisible);
    connect(showThreads, &QAction::toggled, m_view, &TimelineView::keepRoomForNames);
    connect(tracks, &QMenu::aboutToShow, this, [this, tracks] { m_threads->fillTrackMenu(*tracks); });
    connect(tracks, &QMenu::triggered, showThreads, [showThreads] { showThreads->setChecked(true); });
    connect(m_threads, &ThreadsPane::spanWanted, this, &TimelinePane::showSpan);
    connect(m_threads, &ThreadsPane::hovered, m_view, &TimelineView::hovered);

    connect(m_view, &TimelineView::rangeChosen, this, chooseRange);
    connect(m_view, &TimelineView::spanWanted, this, &TimelinePane::showSpan);
    connect(m_view, &TimelineView::resized, this, &TimelinePane::invalidate);
    connect(m_view, &TimelineView::laneClicked, this, [this, &session](const Lane& lane) {
        const ResultPtr result = session.result();
        if (const auto column = result ? result->events().type->findAttribute(m_laneKey) : std::nullopt;
            column && !lane.isRest)
            session.setFilter(withValue(session.view().choice.where, result->events().type->attributes[*column],
                                        lane.value, result->profile().code.strings, Pick::Only));
    });
    connect(&session, &Session::documentChanged, this, [this] {
        m_span.reset();
        m_laneKey.clear();
    });
    connect(&session, &Session::viewChanged, this, [this, &session] {
        const View& view = session.view();
        m_view->setRanges(view.choice.range,
                          view.baseline && !session.baseline().profile ? view.baseline->range : TimeRange());
        m_zoomIn->setEnabled(view.choice.range.isSet());
    });
    connect(&session, &Session::resultChanged, this, [this, &session] {
        // One profile of sums would be a single bar at its start.
        const auto runsOverTime = [](const std::shared_ptr<const WeighedEvents>& side) {
            const EventType& type = *side->type;
            return type.hasTimes() && (!type.holdsSums || type.firstTime < type.lastTime)
                && side->profile->duration() > 0;
        };
        setVisible(session.result() && std::ranges::any_of(session.result()->sides, runsOverTime));
    });
    hide();
}

void TimelinePane::splitBy(const std::string& key)
{
    m_laneKey = key;
    invalidate();
}

void TimelinePane::showSpan(double from, double to)
{
    if (!session().result())
        return;
    m_span = spanWithin(wholeSpan(*session().result()), from, to);
    invalidate();
}

void TimelinePane::fillLaneMenu(QMenu& menu)
{
    menu.clear();
    if (!session().result())
        return;
    std::vector<std::string> keys = {{}};
    std::vector<Attribute> attributes = session().result()->events().type->attributes;
    std::ranges::stable_sort(attributes, {}, [](const Attribute& each) {
        return std::pair(each.role != AttributeRole::Thread, each.isDetail);
    });
    std::ranges::transform(attributes, std::back_inserter(keys), &Attribute::key);
    for (const std::string& key : keys) {
        QAction* action = menu.addAction(key.empty() ? Tr::tr("One lane") : actionText(toQString(key)), this,
                                         [this, key] { splitBy(key); });
        action->setCheckable(true);
        action->setChecked(key == m_laneKey);
    }
}

void TimelinePane::refresh(const ResultPtr& result)
{
    m_zoomOut->setEnabled(m_span.has_value());
    m_threads->setSpan(m_span.value_or(wholeSpan(*result)));
    m_view->setStartDate(result->profile().startDate);
    constexpr size_t mostLanes = 8;
    const TimelineRequest request
        = {m_span.value_or(wholeSpan(*result)), m_view->binCount(), m_laneKey, mostLanes, {session().selection().name}};
    const auto describe
        = [measure = result->events().measure](double weight) { return printable(measure.text(weight)); };
    compute([=](const std::stop_token& stop) { return timelineOf(*result, request, stop); },
            [this, describe](Timeline timeline) { m_view->setTimeline(std::move(timeline), describe); });
}

void TimelinePane::clear()
{
    m_view->setTimeline({}, {});
}

} // namespace emberglass
