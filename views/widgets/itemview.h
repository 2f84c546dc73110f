#pragma once

#include "items/columnmodel.h"

#include <QTreeView>

namespace emberglass {

/// The one look of all tables and trees: bars behind shares, sorting by a click, and columns that fit their content.
class ItemView : public QTreeView {
    Q_OBJECT

public:
    ItemView(ColumnModel& model, const QString& name);

    [[nodiscard]] const ColumnModel& columnModel() const { return m_model; }
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    /// The column that takes the spare room gets at least this many pixels, and the view scrolls sideways.
    void setLeastFlexibleWidth(int pixels);
    [[nodiscard]] int leastFlexibleWidth() const { return m_leastFlexibleWidth; }
    /// Shows the columns in the order of these ids, each with those that belong to it.
    void setColumnOrder(const QStringList& ids);
    /// Makes `index` current and brings it into view, with no `picked`.
    void mark(const QModelIndex& index, ScrollHint hint = EnsureVisible);

Q_SIGNALS:
    /// The model has other rows, and the view has fitted its columns to them.
    void refilled();
    /// The user has made a row current.
    void picked(const QModelIndex& index);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void adoptColumns();
    void fitFlexibleColumn();

    ColumnModel& m_model;
    QString m_placeholder;
    QStringList m_columnIds;
    int m_leastFlexibleWidth = 0;
    int m_scrollBeforeReset = 0;
    bool m_isMarking = false;
};

/// Wrapped and centred, for a view with nothing to show.
void paintPlaceholder(QWidget& viewport, const QString& text);

} // namespace emberglass
