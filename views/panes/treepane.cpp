#include "panes/treepane.h"

#include "base/tr.h"
#include "panes/emptytext.h"
#include "query/analyses/membership.h"
#include "widgets/actions.h"

namespace emberglass {
namespace {

/// QTreeView recurses over the open levels.
constexpr uint32_t deepestExpansion = 1'000;

} // namespace

TreePane::TreePane(Session& session, CallTreeModel& model, const QString& name)
    : ItemView(model, name)
    , m_session(session)
    , m_tree(model)
{
    setRootIsDecorated(true);
    addLocalAction(this, Tr::tr("Expand the hot path"), {Qt::Key_Asterisk, Qt::Key_E}, [this] { expandHotPath(); });
    addLocalAction(this, Tr::tr("Collapse all"), {Qt::SHIFT | Qt::Key_E}, [this] {
        collapseAll();
        setLeastFlexibleWidth(0);
    });
    connect(this, &ItemView::picked, this, [this](const QModelIndex& index) {
        m_session.select(selectionOf(*m_tree.tree(), m_tree.isInverted(), m_tree.nodeAt(index)));
    });
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        const int needed = int(m_tree.nodeAt(index).depth) * indentation() + 44 * fontMetrics().horizontalAdvance('0');
        setLeastFlexibleWidth(std::max(leastFlexibleWidth(), needed));
    });
    connect(&model, &QAbstractItemModel::modelAboutToBeReset, this, &TreePane::rememberExpansions);
    connect(this, &ItemView::refilled, this, &TreePane::restore);
    connect(&session, &Session::selectionChanged, this, &TreePane::showSelection);
    connect(&session, &Session::documentChanged, this, [this] {
        m_expansions.reset();
        m_isRestored = false;
    });
}

void TreePane::showEvent(QShowEvent* event)
{
    ItemView::showEvent(event);
    if (m_isRestored)
        showSelection();
    else
        restore();
}

void TreePane::rememberExpansions()
{
    m_search.cancel();
    if (!std::exchange(m_isRestored, false) || m_tree.rowCount() == 0)
        return;
    m_expansions.emplace();
    std::vector<QModelIndex> open = {QModelIndex()};
    for (size_t parent = 0; parent < open.size(); ++parent) {
        for (int row = 0, count = m_tree.rowCount(open[parent]); row < count; ++row) {
            if (const QModelIndex child = m_tree.index(row, 0, open[parent]); isExpanded(child)) {
                open.push_back(child);
                m_expansions->push_back({parent, std::string(m_tree.tree()->label(m_tree.nodeAt(child)).name)});
            }
        }
    }
}

void TreePane::restore()
{
    if (!isVisible() || !m_tree.tree())
        return;
    m_isRestored = true;
    setPlaceholder(notesText(m_session.result()));
    // The numbers come first, so that they stay in sight however deep the names go. A comparison has too many.
    setColumnOrder(m_tree.tree()->scale().isComparison ? QStringList{"total", "function", "self"}
                                                       : QStringList{"total", "self", "function"});
    setLeastFlexibleWidth(0);
    scheduleDelayedItemsLayout(); // Or each expansion would lay out the rows anew.
    const CallTree& tree = *m_tree.tree();
    std::vector<std::optional<Node>> open = {tree.root()};
    for (const auto& [parent, name] : m_expansions.value_or(std::vector<OpenedRow>())) {
        open.push_back(open[parent] ? tree.childNamed(*open[parent], name) : std::nullopt);
        if (open.back())
            expand(m_tree.indexOf(*open.back()));
    }
    if (!m_expansions && !m_tree.isInverted())
        expandFrom(tree.root(), tree.width(tree.root()) / 3);
    showSelection();
}

QModelIndex TreePane::expandFrom(Node node, double leastWidth)
{
    const CallTree& tree = *m_tree.tree();
    scheduleDelayedItemsLayout();
    for (auto child = tree.widestChild(node); child && node.depth < deepestExpansion && tree.width(node) >= leastWidth;
         child = tree.widestChild(node)) {
        expand(m_tree.indexOf(node));
        node = *child;
    }
    return m_tree.indexOf(node);
}

void TreePane::expandHotPath()
{
    if (!m_tree.tree())
        return;
    const Node start = m_tree.nodeAt(currentIndex());
    const Node first = start.depth == 0 ? m_tree.tree()->widestChild(start).value_or(start) : start;
    // Below a tenth of where it started, a path is hot no more.
    const QModelIndex end = expandFrom(start, m_tree.tree()->width(first) / 10);
    mark(end);
    if (end.isValid())
        Q_EMIT picked(end);
}

void TreePane::reveal(const Node& node)
{
    mark(node.depth <= deepestExpansion ? m_tree.indexOf(node) : QModelIndex());
}

void TreePane::showSelection()
{
    m_search.cancel();
    const CallTreePtr tree = m_tree.tree();
    if (!isVisible() || !tree)
        return;
    const FrameSelection& selection = m_session.selection();
    const std::optional<LabelId> label = selection.isEmpty() ? std::nullopt : tree->labels().find(selection.name);
    const std::optional<Node> node = nodeOf(*tree, m_tree.isInverted(), selection);
    const std::optional<Node> asLeaf
        = m_tree.isInverted() ? tree->childNamed(tree->root(), selection.name) : std::nullopt;
    if (node || asLeaf || !label) {
        reveal(node.value_or(asLeaf.value_or(tree->root())));
        return;
    }
    const auto findWidest = [tree, label](const std::stop_token& stop) {
        std::vector<uint8_t> matches(tree->labels().size());
        matches[*label] = 1;
        const std::vector<Node> nodes = outermostNodes(*tree, matches, stop);
        return nodes.empty() ? tree->root() : nodes.front();
    };
    m_search.start(
        findWidest, [this](const Node& widest) { reveal(widest); },
        [this](const QString& message) { Q_EMIT m_session.failed(message); });
}

} // namespace emberglass
