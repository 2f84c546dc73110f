#include "panes/overviewpane.h"

#include "base/tr.h"
#include "items/tables.h"
#include "query/notes.h"
#include "widgets/actions.h"
#include "widgets/layouts.h"

namespace emberglass {

OverviewPane::OverviewPane(Session& session)
    : Pane(session, Follows::Result)
    , m_highlights(addModel())
    , m_facts(addModel())
    , m_types(addModel())
{
    auto* facts = new ItemView(m_facts, Tr::tr("Overview"));
    facts->setHeaderHidden(true);
    auto* types = new ItemView(m_types, Tr::tr("Event types"));
    types->setRootIsDecorated(true);
    types->setExpandsOnDoubleClick(false);
    types->setStatusTip(Tr::tr("Double-click an event type to show it."));
    auto* highlights = new ItemView(m_highlights, Tr::tr("Findings"));
    highlights->setStatusTip(Tr::tr("Click a finding to see it."));
    highlights->hide();
    setContent(
        {splitterOf(Qt::Vertical, {{highlights, 3}, {splitterOf(Qt::Horizontal, {{facts, 1}, {types, 1}}), 2}})});
    connect(highlights, &ItemView::refilled, this,
            [this, highlights] { highlights->setVisible(m_highlights.rowCount() > 0); });
    const auto show = [this, &session](const QModelIndex& index) {
        const auto all = std::any_cast<std::shared_ptr<const std::vector<Highlight>>>(m_highlights.table().source);
        session.goTo((*all)[m_highlights.rowOf(index)].choice);
    };
    connect(highlights, &ItemView::clicked, this, show);
    addLocalAction(highlights, Tr::tr("Show"), {Qt::Key_Return}, [highlights, show] {
        if (highlights->currentIndex().isValid())
            show(highlights->currentIndex());
    });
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
    const ProfilePtr& profile = result->events().profile;
    m_types.setTable(typeTable(profile));
    if (m_summarized.lock() == profile)
        return;
    m_highlights.setTable({});
    compute(
        [profile](const std::stop_token& stop) {
            return highlightTable(std::make_shared<const std::vector<Highlight>>(highlightsOf(profile, stop)));
        },
        [this, summarized = std::weak_ptr(profile)](TablePtr table) {
            m_summarized = summarized;
            m_highlights.setTable(std::move(table));
        });
}

void OverviewPane::clear()
{
    m_summarized.reset();
    m_highlights.setTable({});
    m_facts.setTable({});
    m_types.setTable({});
}

} // namespace emberglass
