#include "panes/functionspane.h"

#include "base/tr.h"
#include "items/tables.h"
#include "panes/emptytext.h"
#include "widgets/layouts.h"

namespace emberglass {

FunctionsPane::FunctionsPane(Session& session)
    : Pane(session, Follows::Result)
    , m_model(addModel())
    , m_list(new ItemView(m_model, Tr::tr("Functions")))
{
    setContent({controlRow({searchFieldFor(m_model, Tr::tr("Search functions"))}), m_list});
    connect(m_list, &ItemView::picked, this,
            [this, &session](const QModelIndex& index) { session.select({std::string(m_model.nameAt(index))}); });
    connect(m_list, &ItemView::refilled, this, &FunctionsPane::showSelection);
    connect(&session, &Session::selectionChanged, this, &FunctionsPane::showSelection);
}

void FunctionsPane::refresh(const ResultPtr& result)
{
    m_list->setPlaceholder(notesText(result));
    compute([result](const std::stop_token& stop) { return functionTable(result, stop); },
            [this](TablePtr table) { m_model.setTable(std::move(table)); });
}

void FunctionsPane::clear()
{
    m_model.setTable({});
}

void FunctionsPane::showSelection()
{
    const std::string& name = session().selection().name;
    if (!m_list->currentIndex().isValid() || m_model.nameAt(m_list->currentIndex()) != name)
        m_list->mark(name.empty() ? QModelIndex() : m_model.findName(name));
}

} // namespace emberglass
