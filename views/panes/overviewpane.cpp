#include "panes/overviewpane.h"

#include "base/tr.h"
#include "items/tables.h"
#include "query/notes.h"
#include "widgets/layouts.h"

namespace emberglass {

OverviewPane::OverviewPane(Session& session)
    : Pane(session, Follows::Result)
    , m_facts(addModel())
    , m_types(addModel())
{
    auto* facts = new ItemView(m_facts, Tr::tr("Overview"));
    facts->setHeaderHidden(true);
    auto* types = new ItemView(m_types, Tr::tr("Event types"));
    types->setRootIsDecorated(true);
    types->setExpandsOnDoubleClick(false);
    types->setStatusTip(Tr::tr("Double-click an event type to show it."));
    setContent({splitterOf(Qt::Vertical, {{facts, 2}, {types, 3}})});
    connect(types, &ItemView::activated, this, [this, &session](const QModelIndex& index) {
        if (!index.parent().isValid())
            session.setType(std::string(m_types.nameAt(index)));
    });
}

void OverviewPane::refresh(const ResultPtr& result)
{
    QList<Fact> facts = factsOf(result->profile());
    for (const QString& notice : noticesOf(*result))
        facts << Fact{Tr::tr("Notice"), notice};
    m_facts.setTable(factTable(facts));
    m_types.setTable(typeTable(result->events().profile));
}

void OverviewPane::clear()
{
    m_facts.setTable({});
    m_types.setTable({});
}

} // namespace emberglass
