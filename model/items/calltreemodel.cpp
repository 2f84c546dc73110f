#include "items/calltreemodel.h"

#include "base/tr.h"
#include "query/analyses/membership.h"

#include <numeric>

namespace emberglass {

void CallTreeModel::setTree(CallTreePtr tree, bool isInverted)
{
    m_isInverted = isInverted;
    if (tree != m_tree)
        reset(std::move(tree));
}

void CallTreeModel::rearrange()
{
    reset(m_tree);
}

void CallTreeModel::reset(CallTreePtr tree)
{
    beginResetModel();
    m_tree = std::move(tree);
    m_items = {{m_tree ? m_tree->root() : Node()}};
    m_table = {};
    if (m_tree) {
        const WeightScale& scale = m_tree->scale();
        const auto ownWeight = [this](size_t item) { return selfOf(*m_tree, m_isInverted, m_items[item].node); };
        m_table.columns = {{.id = "function", .title = Tr::tr("Function"), .name = [this](size_t item) {
                                return m_tree->label(m_items[item].node).name;
                            }}};
        std::ranges::move(weightColumns("total", Tr::tr("Total"), scale,
                                        [this](size_t item) { return m_tree->total(m_items[item].node); }),
                          std::back_inserter(m_table.columns));
        std::ranges::move(weightColumns("self", Tr::tr("Self"), scale, ownWeight, false),
                          std::back_inserter(m_table.columns));
        m_table.sortColumn = "total";
    }
    endResetModel();
}

CallTreeModel::Item CallTreeModel::withChildren(const QModelIndex& index) const
{
    const auto id = uint32_t(rowOf(index));
    if (!m_tree || index.column() > 0)
        return {};
    if (m_items[id].firstChild != 0)
        return m_items[id];
    const std::vector<Node> children = m_tree->children(m_items[id].node);
    const auto first = uint32_t(m_items.size());
    for (const Node& child : children)
        m_items.push_back({child, id});
    std::vector<uint32_t> order(children.size());
    std::iota(order.begin(), order.end(), first);
    sortRows(order, m_table, sortChoice());
    for (size_t position = 0; position < order.size(); ++position)
        m_items[first + position].node = children[order[position] - first];
    Item& item = m_items[id];
    item.firstChild = first;
    item.childCount = uint32_t(children.size());
    item.fetchedCount = std::min(item.childCount, pageSize);
    return item;
}

QModelIndex CallTreeModel::indexOf(const Node& node)
{
    QModelIndex reached;
    while (nodeAt(reached).depth < node.depth) {
        const Item item = withChildren(reached);
        const auto children = std::span(m_items).subspan(item.firstChild, item.childCount);
        const auto row
            = int(std::ranges::find_if(children, [&](const Item& child) { return child.node.contains(node); })
                  - children.begin());
        if (row >= int(std::min(item.childCount, mostFetchedAtOnce)))
            return {};
        while (rowCount(reached) <= row)
            fetchMore(reached);
        reached = index(row, 0, reached);
    }
    return reached;
}

QModelIndex CallTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(withChildren(parent).firstChild) + row)
                                         : QModelIndex();
}

QModelIndex CallTreeModel::parent(const QModelIndex& child) const
{
    const uint32_t id = m_items[rowOf(child)].parent;
    return id == 0 ? QModelIndex() : createIndex(int(id - m_items[m_items[id].parent].firstChild), 0, quintptr(id));
}

int CallTreeModel::rowCount(const QModelIndex& parent) const
{
    return int(withChildren(parent).fetchedCount);
}

bool CallTreeModel::hasChildren(const QModelIndex& parent) const
{
    return m_tree && parent.column() <= 0 && m_tree->hasChildren(nodeAt(parent));
}

bool CallTreeModel::canFetchMore(const QModelIndex& parent) const
{
    const Item item = withChildren(parent);
    return item.fetchedCount < item.childCount;
}

void CallTreeModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent))
        return;
    const Item item = withChildren(parent);
    const uint32_t count = std::min(item.childCount, item.fetchedCount + pageSize);
    beginInsertRows(parent, int(item.fetchedCount), int(count) - 1);
    m_items[rowOf(parent)].fetchedCount = count;
    endInsertRows();
}

} // namespace emberglass
