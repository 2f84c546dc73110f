#include "panes/eventspane.h"

#include "base/printable.h"
#include "base/tr.h"
#include "items/tables.h"
#include "panes/emptytext.h"
#include "widgets/actions.h"
#include "widgets/elidedlabel.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QToolButton>

namespace emberglass {

EventsPane::EventsPane(Session& session)
    : Pane(session, Follows::ResultAndSelection)
    , m_events(addModel())
    , m_stack(addModel())
    , m_heading(new ElidedLabel(QPalette::PlaceholderText))
{
    auto* events = new ItemView(m_events, Tr::tr("Events"));
    auto* stack = new ItemView(m_stack, Tr::tr("Stack"));
    stack->setPlaceholder(Tr::tr("Select an event to see its stack."));
    QAction* showAll
        = addLocalAction(events, Tr::tr("Show all events"), {Qt::Key_Escape}, [&session] { session.select({}); });
    const auto threadOfEvent = [this] { return m_event ? threadDuring(*listed().result, *m_event) : std::nullopt; };
    QAction* showThread
        = addLocalAction(events, Tr::tr("This thread during this event"), {Qt::Key_Return}, [=, &session] {
              if (const std::optional<EventChoice> choice = threadOfEvent())
                  session.goTo(*choice);
          });
    events->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(stack, &ItemView::picked, this, [this, &session](const QModelIndex& index) {
        m_pickedFrame = selectionAt(*listed().result, *m_event, m_stack.rowOf(index));
        session.select(m_pickedFrame);
    });
    setContent({controlRow({m_heading, buttonFor(showThread), buttonFor(showAll)}),
                splitterOf(Qt::Horizontal, {{events, 2}, {stack, 1}})});
    connect(events, &ItemView::picked, this, [=, this](const QModelIndex& index) {
        m_stack.setTable({});
        m_event = (*listed().data)[m_events.rowOf(index)];
        showThread->setEnabled(threadOfEvent().has_value());
        const QStringList frames = stackOf(*listed().result, *m_event);
        m_stack.setTable(std::make_shared<const Table>(
            Table{size_t(frames.size()), {{.id = "stack", .title = Tr::tr("Stack"), .text = [frames](size_t row) {
                                               return frames[qsizetype(row)];
                                           }}}}));
    });
    connect(events, &ItemView::refilled, this, [=, this] {
        events->setPlaceholder(notesText(listed().result));
        stack->setVisible(!listed().result || listed().result->events().type->hasStacks);
        // A frame from an event's stack changes the list, but that event is still in it.
        const CallTreePtr tree = listed().result ? listed().result->topDown : nullptr;
        if (std::exchange(m_listedTree, tree).lock() == tree && tree && m_event && !m_pickedFrame.isEmpty()
            && m_pickedFrame == this->session().selection()) {
            events->mark(m_events.find([this](size_t row) { return (*listed().data)[row] == *m_event; }));
        } else {
            m_event.reset();
            m_stack.setTable({});
        }
        const std::string& name = this->session().selection().name;
        showThread->setEnabled(threadOfEvent().has_value());
        showAll->setEnabled(!name.empty());
        const QString count = QLocale().toString(qulonglong(m_events.table().rowCount));
        m_heading->setText(!listed().data     ? QString()
                               : name.empty() ? Tr::tr("Events in the view: %1").arg(count)
                                              : Tr::tr("Events through %1: %2").arg(printable(name), count));
    });
}

void EventsPane::refresh(const ResultPtr& result)
{
    compute(
        [result, frame = session().selection()](const std::stop_token& stop) {
            const auto events = std::make_shared<const Buffer<EventRef>>(eventsBehind(*result, frame, stop));
            return Listed{result, events}.attachedTo(eventTable(result, events));
        },
        [this](TablePtr table) { m_events.setTable(std::move(table)); });
}

void EventsPane::clear()
{
    m_events.setTable({});
}

} // namespace emberglass
