#include "items/tablemodel.h"

#include "base/error.h"
#include "base/pattern.h"
#include "query/view.h"

#include <ranges>

namespace emberglass {

std::vector<uint32_t> Arrangement::depthFirst() const
{
    std::vector<uint32_t> all;
    for (uint32_t position = 0; position < lists[1]; ++position) {
        all.push_back(rows[position]);
        if (lists.size() > 2)
            all.insert(all.end(), rows.begin() + lists[position + 1], rows.begin() + lists[position + 2]);
    }
    return all;
}

void TableModel::setTable(TablePtr table)
{
    m_table = std::move(table);
    rearrange();
}

void TableModel::setSearch(const QString& text)
{
    if (std::exchange(m_search, text) != text)
        rearrange();
}

Arrangement TableModel::arrange(const TablePtr& table, const QString& search, const SortChoice& choice,
                                const std::stop_token& stop)
{
    const Pattern pattern(Search{search}.pattern());
    const auto matches = [&](uint32_t row) {
        throwIfStopped(stop);
        return search.isEmpty() || std::ranges::any_of(table->columns, [&](const TableColumn& column) {
                   if (column.name)
                       return pattern.matches(column.name(row));
                   return column.width == 0 && pattern.matches(column.exactText(row).toStdString());
               });
    };
    const std::vector<uint32_t>& firstChildren = table->firstChildren;
    const auto childrenOf = [&](uint32_t row) {
        return firstChildren.empty() ? std::views::iota(0U, 0U)
                                     : std::views::iota(firstChildren[row], firstChildren[row + 1]);
    };

    Arrangement result = {table, {}, {0}};
    result.rows.reserve(table->rowCount);
    const auto endList = [&] {
        sortRows(std::span(result.rows).subspan(result.lists.back()), *table, choice, stop);
        result.lists.push_back(uint32_t(result.rows.size()));
    };
    const size_t topCount = firstChildren.empty() ? table->rowCount : firstChildren.front();
    for (uint32_t row = 0; row < topCount; ++row) {
        if (matches(row) || std::ranges::any_of(childrenOf(row), matches))
            result.rows.push_back(row);
    }
    endList();
    for (uint32_t position = 0; !firstChildren.empty() && position < result.lists[1]; ++position) {
        const uint32_t parent = result.rows[position];
        const bool keepsAll = matches(parent);
        std::ranges::copy_if(childrenOf(parent), std::back_inserter(result.rows),
                             [&](uint32_t row) { return keepsAll || matches(row); });
        endList();
    }
    return result;
}

void TableModel::rearrange()
{
    if (!m_table) {
        m_job.cancel();
        show({});
        return;
    }
    m_job.start([table = m_table, search = m_search,
                 choice = sortChoice()](const std::stop_token& stop) { return arrange(table, search, choice, stop); },
                [this](Arrangement arrangement) { show(std::move(arrangement)); },
                [this](const QString& message) { Q_EMIT failed(message); });
}

void TableModel::show(Arrangement arrangement)
{
    beginResetModel();
    m_shown = std::make_shared<const Arrangement>(std::move(arrangement));
    m_extraPages.clear();
    endResetModel();
}

// An index's id is the number of its list.

size_t TableModel::rowOf(const QModelIndex& index) const
{
    return m_shown->rows[m_shown->lists[index.internalId()] + index.row()];
}

QModelIndex TableModel::find(const std::function<bool(size_t)>& isWanted)
{
    for (uint32_t position = 0; position < std::min(m_shown->lists[1], mostFetchedAtOnce); ++position) {
        if (!isWanted(m_shown->rows[position]))
            continue;
        while (rowCount() <= int(position))
            fetchMore({});
        return index(int(position), 0);
    }
    return {};
}

QModelIndex TableModel::findName(std::string_view name)
{
    return find([&](size_t row) { return table().columns[0].name(row) == name; });
}

QModelIndex TableModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex TableModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId() - 1), 0, quintptr(0));
}

uint32_t TableModel::sizeUnder(const QModelIndex& parent) const
{
    const size_t list = size_t(parent.row()) + 1;
    if (parent.column() > 0 || parent.internalId() != 0 || list + 1 >= m_shown->lists.size())
        return 0;
    return m_shown->lists[list + 1] - m_shown->lists[list];
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return int(std::min(sizeUnder(parent), (m_extraPages.value(parent.row() + 1) + 1) * pageSize));
}

bool TableModel::canFetchMore(const QModelIndex& parent) const
{
    return uint32_t(rowCount(parent)) < sizeUnder(parent);
}

void TableModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent))
        return;
    const int known = rowCount(parent);
    beginInsertRows(parent, known, int(std::min(sizeUnder(parent), known + pageSize)) - 1);
    ++m_extraPages[parent.row() + 1];
    endInsertRows();
}

} // namespace emberglass
