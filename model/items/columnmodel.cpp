#include "items/columnmodel.h"

#include "base/buffer.h"
#include "base/error.h"
#include "base/hashing.h"

namespace emberglass {
namespace {

using KeyedRows = Buffer<std::pair<uint64_t, uint32_t>>;

template <typename Items>
void sortUnlessStopped(Items& items, const std::stop_token& stop)
{
    uint16_t comparisons = 0;
    const auto isLess = [&](const auto& first, const auto& second) {
        if (++comparisons == 0)
            throwIfStopped(stop);
        return first < second;
    };
    if (!std::ranges::is_sorted(items))
        std::sort(items.begin(), items.end(), isLess);
}

/// Each distinct text is compared with others once, however many rows have it.
void keyByName(KeyedRows& rows, const TableColumn& column, const std::stop_token& stop)
{
    HashMap<std::string_view, uint32_t> numbers;
    for (auto& [key, row] : rows) {
        throwIfStopped(stop);
        key = numbers.try_emplace(column.name(row), uint32_t(numbers.size())).first->second;
    }
    std::vector<std::pair<std::string_view, uint32_t>> names(numbers.begin(), numbers.end());
    sortUnlessStopped(names, stop);
    std::vector<uint32_t> ranks(names.size());
    for (uint32_t rank = 0; rank < names.size(); ++rank)
        ranks[names[rank].second] = rank;
    for (auto& [key, row] : rows)
        key = ranks[key];
}

} // namespace

int ColumnModel::columnCount(const QModelIndex& /*parent*/) const
{
    return int(table().columns.size());
}

QVariant ColumnModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == DimmedRole)
        return table().columns[index.column()].isMuted || (table().isDimmed && table().isDimmed(rowOf(index)));
    return table().columns[index.column()].data(rowOf(index), role);
}

QVariant ColumnModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && section >= 0 && section < columnCount()
        ? table().columns[section].headerData(role)
        : QVariant();
}

void ColumnModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= columnCount() || !(table().columns[column].order || table().columns[column].name))
        return;
    m_sort = {table().columns[column].id, order};
    rearrange();
}

int ColumnModel::columnFor(const Table& table, const SortChoice& choice)
{
    const int chosen = table.positionOf(choice.column);
    return chosen >= 0 ? chosen : table.positionOf(table.sortColumn);
}

Qt::SortOrder ColumnModel::orderFor(const Table& table, const SortChoice& choice)
{
    return table.positionOf(choice.column) >= 0 ? choice.order : Qt::DescendingOrder;
}

void ColumnModel::sortRows(std::span<uint32_t> rows, const Table& table, const SortChoice& choice,
                           const std::stop_token& stop)
{
    const int position = columnFor(table, choice);
    if (position < 0 || rows.size() < 2)
        return;
    const TableColumn& column = table.columns[position];
    KeyedRows keyed(rows.size());
    for (size_t i = 0; i < rows.size(); ++i) {
        throwIfStopped(stop);
        keyed[i] = {column.order ? column.order(rows[i]) : 0, rows[i]};
    }
    if (!column.order)
        keyByName(keyed, column, stop);
    if (orderFor(table, choice) == Qt::DescendingOrder) {
        for (auto& [key, row] : keyed)
            key = ~key;
    }
    sortUnlessStopped(keyed, stop);
    std::ranges::transform(keyed, rows.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace emberglass
