#include "panes/changespane.h"

#include "base/tr.h"
#include "flame/changewords.h"
#include "items/tables.h"
#include "query/analyses/membership.h"

#include <QHeaderView>

namespace emberglass {

ChangesPane::ChangesPane(Session& session)
    : Pane(session, Follows::Result)
    , m_model(addModel())
    , m_list(new ItemView(m_model, Tr::tr("What changed")))
{
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setStatusTip(
        Tr::tr("Each change is charged to the last of your own functions on its stacks. Click one to go there."));
    setContent({m_list});
    connect(m_list, &ItemView::picked, this, &ChangesPane::pick);
    connect(m_list, &ItemView::refilled, this, &ChangesPane::fitHeight);
    connect(&session, &Session::resultChanged, this, [this, &session] {
        m_search.cancel();
        setVisible(session.result() && session.result()->scale().isComparison);
    });
    fitHeight();
    hide();
}

void ChangesPane::refresh(const ResultPtr& result)
{
    if (!result->scale().isComparison) {
        clear();
        return;
    }
    compute(
        [result](const std::stop_token& stop) {
            return std::make_shared<const ChangeReport>(findChanges(*result, stop));
        },
        [this, result](const std::shared_ptr<const ChangeReport>& changes) {
            m_list->setPlaceholder(describeNoChange(*changes));
            m_model.setTable(changeTable(result, changes));
        });
}

void ChangesPane::clear()
{
    m_list->setPlaceholder({});
    m_model.setTable({});
}

void ChangesPane::fitHeight()
{
    constexpr int mostRows = 5;
    const int rows = std::min(m_model.rowCount(), mostRows);
    m_list->setHeaderHidden(rows == 0);
    setFixedHeight(rows == 0 ? 2 * fontMetrics().height()
                             : m_list->header()->sizeHint().height() + rows * m_list->sizeHintForRow(0) + 2);
}

void ChangesPane::pick(const QModelIndex& index)
{
    const ResultPtr result = session().result();
    const std::string name(m_model.nameAt(index));
    const std::optional<LabelId> label = result ? result->tree()->labels().find(name) : std::nullopt;
    if (!label)
        return;
    const auto findLargestChange = [tree = result->tree(), label](const std::stop_token& stop) {
        std::vector<uint8_t> matches(tree->labels().size());
        matches[*label] = 1;
        const std::vector<Node> nodes = outermostNodes(*tree, matches, stop);
        return nodes.empty() ? tree->root() : std::ranges::max(nodes, {}, [&](const Node& node) {
            return std::abs(tree->scale().change(tree->total(node)));
        });
    };
    const auto show = [this, result](const Node& node) {
        session().select(selectionOf(*result->tree(), result->view.inverted, node));
        Q_EMIT nodePicked(node);
    };
    m_search.start(findLargestChange, show, [this](const QString& message) { Q_EMIT session().failed(message); });
}

} // namespace emberglass
