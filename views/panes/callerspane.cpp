#include "panes/callerspane.h"

#include "base/tr.h"
#include "query/functions.h"
#include "widgets/fields.h"
#include "widgets/layouts.h"

#include <QLabel>
#include <QSplitter>

namespace emberglass {

CallersPane::CallersPane(Session& session)
    : Pane(session, Follows::ResultAndSelection)
    , m_callersView(new FlameView(Tr::tr("Callers")))
    , m_calleesView(new FlameView(Tr::tr("Callees")))
    , m_splitter(splitterOf(Qt::Horizontal,
                            {{columnOf({controlRow({mutedLabel(Tr::tr("Callers"))}), m_callersView}), 1},
                             {columnOf({controlRow({mutedLabel(Tr::tr("Callees"))}), m_calleesView}), 1}}))
{
    setContent({m_splitter});
    for (FlameView* view : {m_callersView, m_calleesView}) {
        view->setStatusTip(Tr::tr("Double-click a frame to go to its function."));
        connect(view, &FlameView::zoomRequested, this, [&session](const FramePath& path) {
            if (!path.empty())
                session.select({path.back()});
        });
    }
    m_callersView->setPlaceholder(Tr::tr("Select a frame to see who calls it."));
    m_calleesView->setPlaceholder(Tr::tr("Select a frame to see what it calls."));
}

void CallersPane::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int rowsForStacking = 20;
    m_splitter->setOrientation(height() > rowsForStacking * fontMetrics().height() ? Qt::Vertical : Qt::Horizontal);
}

void CallersPane::refresh(const ResultPtr& result)
{
    const std::optional<LabelId> label = result->topDown->labels().find(session().selection().name);
    if (!label || session().selection().isEmpty()) {
        clear();
        return;
    }
    compute([=](const std::stop_token& stop) { return callersAndCallees(*result->topDown, *label, stop); },
            [this](const CallersAndCallees& trees) { present(trees.callers, trees.callees); });
}

void CallersPane::recolor()
{
    const ColorScheme colors = session().view().colors;
    m_callersView->present(m_callers, {.colors = colors, .showsRoot = false, .showsSelf = false});
    m_calleesView->present(m_callees, {.isIcicle = true, .colors = colors, .showsRoot = false});
}

void CallersPane::clear()
{
    present({}, {});
}

void CallersPane::present(const CallTreePtr& callers, const CallTreePtr& callees)
{
    m_callers.setTree(callers, false);
    m_callees.setTree(callees, false);
    recolor();
    for (FlameView* view : {m_callersView, m_calleesView}) {
        view->setSelection({});
        view->resetViewport();
    }
}

} // namespace emberglass
