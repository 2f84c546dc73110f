#pragma once

#include "query/weights.h"

#include <QVariant>

#include <any>
#include <functional>
#include <memory>

namespace emberglass {

/// What the item models answer to, besides Qt's roles.
enum ItemRole : int {
    ShareRole = Qt::UserRole, ///< From -1 to 1: the length of a bar behind the text.
    ChangeRole, ///< Its sign says whether a weight grew or shrank.
    ExactRole, ///< The whole text, or the number with no unit and no rounding.
    DimmedRole,
};

/// A column's cells are made when they are asked for, so a table costs the same however many rows it has.
struct TableColumn {
    template <typename T>
    using Cells = std::function<T(size_t)>;

    /// Tells it from the others in any language and at any position. Columns that belong together start alike: `self`
    /// and `self.share`.
    QString id;
    QString title;
    int width = 0; ///< In digits, or 0 for the column that takes the spare room.
    Cells<QString> text = {}; ///< By default, `name`.
    Cells<std::string_view> name = {}; ///< Text columns have this, and sort by it.
    Cells<uint64_t> order = {}; ///< Number columns have this.
    Cells<QString> exact = {};
    Cells<double> share = {};
    Cells<double> change = {};
    QString description = {};
    /// Where a view lacks the room for all, it hides those with the most first. 0 always stays.
    int dispensability = 0;
    bool isMuted = false;
    bool isPrivate = false; ///< An exported file holds it only if the user asks.
    bool isSourceText = false; ///< No exported file holds it.

    [[nodiscard]] QVariant data(size_t row, int role) const;
    [[nodiscard]] QVariant headerData(int role) const;
    [[nodiscard]] QString exactText(size_t row) const;
};

/// The content of a TableModel. Its functions own what they read, and any thread may call them.
struct Table {
    size_t rowCount = 0;
    std::vector<TableColumn> columns = {};
    QString sortColumn = {}; ///< An id, until the user picks another. None keeps the rows' own order.
    /// Empty, or for each top row and one more, the row at which its children start. They follow the top rows.
    std::vector<uint32_t> firstChildren = {};
    TableColumn::Cells<bool> isDimmed = {};
    std::any source = {}; ///< What its rows were made from, for a pane that has to act on one.

    /// -1 if it has no such column.
    [[nodiscard]] int positionOf(const QString& id) const;
};

using TablePtr = std::shared_ptr<const Table>;

/// A weight and its share or, in a comparison, before, after, difference and ratio. Rows with no weights stay blank.
/// Where room is short, the ratio gives way, and unless it `isMain`, so do before and after.
[[nodiscard]] std::vector<TableColumn> weightColumns(const QString& id, const QString& title, const WeightScale& scale,
                                                     const TableColumn::Cells<std::optional<Weights>>& weightsOf,
                                                     bool isMain = true);
/// Just before, after and change, for a table with one kind of weight.
[[nodiscard]] std::vector<TableColumn> comparisonColumns(const WeightScale& scale,
                                                         const TableColumn::Cells<std::optional<Weights>>& weightsOf);
/// Of `weightColumns`, the id of the one that ranks best.
[[nodiscard]] QString leadingWeightColumn(const QString& id, const WeightScale& scale);
[[nodiscard]] uint64_t orderOf(double number);

/// Qt guesses whether a tooltip is rich text. This is rich text that shows `text` as it is.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace emberglass
