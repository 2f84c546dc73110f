#pragma once

#include "items/table.h"

#include <QAbstractItemModel>

#include <span>
#include <stop_token>

namespace emberglass {

struct SortChoice {
    QString column; ///< Its id, which holds when the columns change. Empty for the default.
    Qt::SortOrder order = Qt::DescendingOrder;
};

/// What the item models share: cells from TableColumns, a choice of order, and rows that views fetch in pages.
class ColumnModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Qt's views lay out every row that they know of, so they are told of this many at a time.
    static constexpr uint32_t pageSize = 20'000;
    /// A row beyond this is not fetched just to show it as selected.
    static constexpr uint32_t mostFetchedAtOnce = 10 * pageSize;

    using QAbstractItemModel::QAbstractItemModel;

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role = Qt::DisplayRole) const override;
    void sort(int column, Qt::SortOrder order) override;

    /// The row of the table that an index shows.
    [[nodiscard]] virtual size_t rowOf(const QModelIndex& index) const = 0;
    [[nodiscard]] virtual const Table& table() const = 0;
    [[nodiscard]] int sortColumn() const { return columnFor(table(), m_sort); }
    [[nodiscard]] Qt::SortOrder sortOrder() const { return orderFor(table(), m_sort); }

protected:
    virtual void rearrange() = 0;
    [[nodiscard]] const SortChoice& sortChoice() const { return m_sort; }
    /// Rows that are equal keep their order.
    static void sortRows(std::span<uint32_t> rows, const Table& table, const SortChoice& choice,
                         const std::stop_token& stop = {});

private:
    static int columnFor(const Table& table, const SortChoice& choice);
    static Qt::SortOrder orderFor(const Table& table, const SortChoice& choice);

    SortChoice m_sort;
};

} // namespace emberglass
