#pragma once

#include "base/buffer.h"
#include "base/job.h"
#include "items/columnmodel.h"

namespace emberglass {

/// The rows of a table that pass a search, in the order that is shown.
struct Arrangement {
    TablePtr table = std::make_shared<const Table>();
    Buffer<uint32_t> rows = {}; ///< The top rows, and then the children of each.
    /// Where each list of siblings starts in `rows`, and the last ends. List 0 is the top; list n + 1 is under its row
    /// n.
    std::vector<uint32_t> lists = {0, 0};

    /// Each top row, followed by its children.
    [[nodiscard]] std::vector<uint32_t> depthFirst() const;
};

/// Shows a Table of one or two levels. Searching and sorting run on a worker, and the model is reset when they end.
class TableModel : public ColumnModel {
    Q_OBJECT

public:
    using ColumnModel::ColumnModel;

    /// Null empties the model at once.
    void setTable(TablePtr table);
    /// Keeps the rows that have `text` in a text column, in any case.
    void setSearch(const QString& text);

    [[nodiscard]] const Table& table() const override { return *m_shown->table; }
    [[nodiscard]] const std::shared_ptr<const Arrangement>& arrangement() const { return m_shown; }
    [[nodiscard]] size_t rowOf(const QModelIndex& index) const override;
    /// The first top row that passes, fetched if need be.
    [[nodiscard]] QModelIndex find(const std::function<bool(size_t)>& isWanted);
    /// These two are for tables whose first column has names.
    [[nodiscard]] QModelIndex findName(std::string_view name);
    [[nodiscard]] std::string_view nameAt(const QModelIndex& index) const
    {
        return table().columns[0].name(rowOf(index));
    }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

Q_SIGNALS:
    void failed(const QString& message);

private:
    static Arrangement arrange(const TablePtr& table, const QString& search, const SortChoice& choice,
                               const std::stop_token& stop);
    void rearrange() override;
    void show(Arrangement arrangement);
    [[nodiscard]] uint32_t sizeUnder(const QModelIndex& parent) const;

    TablePtr m_table;
    QString m_search;
    std::shared_ptr<const Arrangement> m_shown = std::make_shared<const Arrangement>();
    QHash<int, uint32_t> m_extraPages; ///< By list.
    Job m_job;
};

} // namespace emberglass
