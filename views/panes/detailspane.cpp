#include "panes/detailspane.h"

#include "base/tr.h"
#include "filter/editing.h"
#include "flame/captions.h"
#include "items/tables.h"
#include "widgets/actions.h"
#include "widgets/layouts.h"

namespace emberglass {

DetailsPane::DetailsPane(Session& session)
    : Pane(session, Follows::ResultAndSelection)
    , m_facts(addModel())
    , m_findings(addModel())
    , m_findingList(new ItemView(m_findings, Tr::tr("What sets it apart")))
{
    auto* facts = new ItemView(m_facts, Tr::tr("Details"));
    facts->setHeaderHidden(true);
    facts->setPlaceholder(Tr::tr("Select a frame to see its details."));
    m_findingList->setStatusTip(Tr::tr("Click a row to keep only the events with that value."));
    setContent({splitterOf(Qt::Horizontal, {{facts, 1}, {m_findingList, 1}})});
    const auto filterTo = [this, &session](const QModelIndex& index) {
        QStringList conditions = conditionsOf(session.view().choice.where);
        if (index.isValid())
            conditions << index.siblingAtColumn(m_findings.table().positionOf("condition")).data(ExactRole).toString();
        conditions.removeDuplicates();
        session.setFilter(joinConditions(conditions));
    };
    connect(m_findingList, &ItemView::clicked, this, filterTo);
    addLocalAction(m_findingList, Tr::tr("Keep only this value"), {Qt::Key_Return},
                   [=, this] { filterTo(m_findingList->currentIndex()); });
}

void DetailsPane::refresh(const ResultPtr& result)
{
    const FrameSelection frame = session().selection();
    if (frame.isEmpty()) {
        clear();
        return;
    }
    const auto showFindings = [this](std::vector<Finding> findings, const ResultPtr& of) {
        m_findingList->setPlaceholder(Tr::tr("No attribute value sets this frame apart from the rest of the view."));
        m_findings.setTable(findingTable(of, std::make_shared<const std::vector<Finding>>(std::move(findings))));
    };
    // The facts take far less time, so they do not wait for the findings.
    const auto showFacts = [=, this](QList<Fact> facts) {
        if (const QString weights = describeWeights(*result, frame); !weights.isEmpty())
            facts.insert(1, {Tr::tr("Weight"), weights});
        m_facts.setTable(factTable(facts));
        m_findingList->setPlaceholder({});
        m_findings.setTable({});
        compute([=](const std::stop_token& stop) { return explainFrame(*result, frame, stop); },
                [=](std::vector<Finding> findings) { showFindings(std::move(findings), result); });
    };
    compute([=](const std::stop_token& stop) { return factsOf(*result, frame, stop); }, showFacts);
}

void DetailsPane::clear()
{
    m_facts.setTable({});
    m_findings.setTable({});
    m_findingList->setPlaceholder({});
}

} // namespace emberglass
