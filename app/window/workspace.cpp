#include "window/workspace.h"

#include "bars/chipbar.h"
#include "bars/comparebar.h"
#include "bars/filterbar.h"
#include "bars/pickers.h"
#include "bars/searchbar.h"
#include "panes/attributespane.h"
#include "panes/callerspane.h"
#include "panes/changespane.h"
#include "panes/detailspane.h"
#include "panes/eventspane.h"
#include "panes/functionspane.h"
#include "panes/mappingspane.h"
#include "panes/overviewpane.h"
#include "panes/sourcepane.h"
#include "panes/treepane.h"
#include "session/settings.h"
#include "timeline/timelinepane.h"
#include "widgets/actions.h"
#include "widgets/layouts.h"

#include "export/picture.h"
#include "theme/palette.h"
#include "timeline/heatmappane.h"
#include <QDockWidget>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace emberglass {

Workspace::Workspace(Session& session, const ViewActions& actions, QByteArray layout)
    : m_models(*new TreeModels(session))
    , m_flame(new FlamePane(session, m_models))
    , m_chart(new ChartPane(session))
    , m_source(new SourcePane(session))
    , m_filter(new FilterBar(session))
    , m_search(new SearchBar(session))
    , m_tabs(new QTabWidget)
    , m_firstLayout(std::move(layout))
{
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setDocumentMode(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    addSelectionBar(session, actions);
    setCentralWidget(makeCentre(session, actions));
    m_models.setParent(this); // After the views, so that it outlives them.
    addDock("attributes", Tr::tr("Attributes"), new AttributesPane(session));
    addDock("source", Tr::tr("Source"), m_source);
    addDock("callers", Tr::tr("Callers and callees"), new CallersPane(session));
    addDock("details", Tr::tr("Details"), new DetailsPane(session));
    resetLayout();
    setLayoutUnlocked(false);

    connect(m_flame, &FlameView::hovered, this, &Workspace::hovered);
    connect(m_search, &SearchBar::steppedTo, m_flame, &FlameView::reveal);
    connect(&session, &Session::documentChanged, this, [this] { m_tabs->setCurrentWidget(m_flame); });
}

void Workspace::addSelectionBar(Session& session, const ViewActions& actions)
{
    QToolBar* bar = addToolBar(Tr::tr("Selection"));
    bar->setObjectName("selection");
    bar->setMovable(false);
    bar->setIconSize({16, 16});

    bar->addActions({actions.back, actions.forward});
    bar->addWidget(new TypePicker(session));
    bar->addWidget(new MeasurePicker(session));
    m_search->setFixedWidth(42 * fontMetrics().horizontalAdvance('0'));
    bar->addWidget(m_filter);
    bar->addWidget(m_search);
}

QWidget* Workspace::makeCentre(Session& session, const ViewActions& actions)
{
    auto* topDown = new TreePane(session, m_models.topDown, Tr::tr("Call tree"));
    auto* bottomUp = new TreePane(session, m_models.bottomUp, Tr::tr("Bottom-up"));
    auto* functions = new FunctionsPane(session);
    auto* events = new EventsPane(session);
    auto* heatMap = new HeatMapPane(session);
    m_frameViews = {m_flame, topDown, bottomUp, &functions->list(), &m_chart->view()};
    m_tabs->setDocumentMode(true);
    for (QWidget* view : std::initializer_list<QWidget*>{m_flame, topDown, bottomUp})
        m_tabs->addTab(view, view->accessibleName());
    m_tabs->addTab(functions, Tr::tr("Functions"));
    m_tabs->addTab(new MappingsPane(session), Tr::tr("Mappings"));
    m_tabs->addTab(events, Tr::tr("Events"));
    m_tabs->addTab(new OverviewPane(session), Tr::tr("Overview"));
    m_tabs->addTab(m_chart, m_chart->view().accessibleName());
    m_tabs->addTab(heatMap, heatMap->accessibleName());
    connect(&m_chart->view(), &ChartView::hovered, this, &Workspace::hovered);
    connect(heatMap, &HeatMapPane::hovered, this, &Workspace::hovered);
    connect(&session, &Session::wentTo, this, [this] { m_tabs->setCurrentWidget(m_flame); });
    // A type with no stacks has nothing for the flame graph, so it opens on its events.
    connect(&session, &Session::resultChanged, this,
            [this, events, &session, type = std::string(), hasLeft = false]() mutable {
                const EventType* shown = session.result() ? session.result()->events().type : nullptr;
                if (!shown || std::exchange(type, shown->name) == shown->name)
                    return;
                const QWidget* from = shown->hasStacks ? static_cast<QWidget*>(events) : m_flame;
                if (m_tabs->currentWidget() == from && (hasLeft || !shown->hasStacks) && shown->eventCount > 0) {
                    m_tabs->setCurrentWidget(shown->hasStacks ? static_cast<QWidget*>(m_flame) : events);
                    hasLeft = !shown->hasStacks;
                }
            });
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [=, this, &session] { session.setWantsBothTrees(m_tabs->currentWidget() == bottomUp); });

    auto* timeline = new TimelinePane(session);
    connect(&timeline->view(), &TimelineView::hovered, this, &Workspace::hovered);
    QWidget* steps
        = controlRow({new ChipBar(session), buttonFor(actions.ofOption("group-by")), buttonFor(actions.ofOption("by")),
                      buttonFor(actions.ofOption("invert")), buttonFor(actions.ofOption("icicle"))});
    // The panes in the middle give way to a banner or to lanes, since a dock would not get its room back.
    m_tabs->setMinimumHeight(4 * fontMetrics().height());
    auto* changes = new ChangesPane(session);
    connect(changes, &ChangesPane::nodePicked, m_flame, &FlameView::reveal);
    QWidget* centre = columnOf({new CompareBar(session), changes, timeline, steps, m_tabs});
    centre->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    centre->setMinimumSize(12 * fontMetrics().height(), 12 * fontMetrics().height());
    return centre;
}

void Workspace::addDock(const QString& name, const QString& title, Pane* pane)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(pane);
    // A dock behind another tab is only moved out of sight, and its pane would go on working.
    connect(dock, &QDockWidget::visibilityChanged, pane, [pane](bool isVisible) { pane->setCovered(!isVisible); });
    m_docks << dock;
}

void Workspace::resetLayout()
{
    for (QDockWidget* dock : m_docks) {
        addDockWidget(dock == m_docks[0] ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea, dock);
        dock->show();
    }
    tabifyDockWidget(m_docks[1], m_docks[2]);
    tabifyDockWidget(m_docks[1], m_docks[3]);
    m_docks[1]->raise();
    resizeDocks({m_docks[0]}, {m_docks[0]->widget()->sizeHint().width()}, Qt::Horizontal);
    resizeDocks({m_docks[1]}, {13 * fontMetrics().height()}, Qt::Vertical);
}

void Workspace::showEvent(QShowEvent* event)
{
    QMainWindow::showEvent(event);
    // Before this the workspace has not its real size, and the docks would be squeezed.
    if (!std::exchange(m_wasShown, true) && !restoreState(m_firstLayout, Settings::version))
        resetLayout();
}

std::optional<QByteArray> Workspace::layoutToRemember() const
{
    return m_wasShown ? std::optional(saveState(Settings::version)) : std::nullopt;
}

void Workspace::setLayoutUnlocked(bool isUnlocked)
{
    for (QDockWidget* dock : m_docks) {
        delete dock->titleBarWidget();
        dock->setTitleBarWidget(isUnlocked ? nullptr : new QWidget);
    }
}

void Workspace::describePicture(ExportOptions& options) const
{
    constexpr int narrowest = 400;
    options.isChart = m_tabs->currentWidget() == m_chart;
    const QWidget* shown = options.isChart ? m_chart->view().viewport() : m_flame->viewport();
    options.width = std::max(narrowest, shown->width() + 2 * Picture::margin);
    options.isDark |= isDark(palette());
    options.chartThread = m_chart->chosenThread();
    options.viewport = options.isChart ? m_chart->view().zoomedViewport() : m_flame->freeViewport();
}

ItemView* Workspace::activeTable() const
{
    for (QWidget* candidate : {focusWidget(), m_tabs->currentWidget()}) {
        if (auto* table = qobject_cast<ItemView*>(candidate); table && table->isVisible())
            return table;
    }
    return m_tabs->currentWidget()->findChild<ItemView*>();
}

void Workspace::offerOnFrames(const QList<QAction*>& actions)
{
    for (QWidget* view : m_frameViews) {
        auto* separator = new QAction(view);
        separator->setSeparator(true);
        view->addAction(separator);
        view->addActions(actions);
        view->setContextMenuPolicy(Qt::ActionsContextMenu);
    }
}

} // namespace emberglass
