#include "widgets/itemview.h"

#include "flame/colors.h"
#include "theme/palette.h"
#include "theme/style.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>
#include <ranges>

namespace emberglass {
namespace {

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (const double share = std::min(1.0, std::abs(index.data(ShareRole).toDouble())); share > 0) {
            QRectF bar = option.rect.adjusted(2, 3, -3, -3);
            bar.setWidth(std::max(1.0, bar.width() * share));
            painter->fillRect(bar, accentColor(option.palette, index.data(DimmedRole).toBool() ? 35 : 95));
        }
        // The row has its background already, and a cell's own would hide the bar.
        QStyleOptionViewItem cell = option;
        cell.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        if (index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight)
            cell.rect.adjust(0, 0, -4, 0);
        else
            cell.rect.adjust(3, 0, 0, 0);
        QStyledItemDelegate::paint(painter, cell, index);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 4};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const bool dark = isDark(option->palette);
        if (const double change = index.data(ChangeRole).toDouble(); change != 0)
            option->palette.setColor(
                QPalette::Text, change > 0 ? QColor(dark ? 0xF5A35C : 0xB04A00) : QColor(dark ? 0x79B4F5 : 0x1A5FB4));
        if (index.data(DimmedRole).toBool())
            option->palette.setColor(QPalette::Text, mutedTextColor(option->palette));
    }
};

} // namespace

ItemView::ItemView(ColumnModel& model, const QString& name)
    : m_model(model)
{
    setModel(&model);
    setAccessibleName(name);
    setItemDelegate(new CellDelegate(this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setFrameShape(NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionsClickable(true);
    header()->setSortIndicatorShown(true);
    header()->setSectionsMovable(false);
    connect(header(), &QHeaderView::sectionClicked, this, [this](int column) {
        const bool descends = column == m_model.sortColumn() ? m_model.sortOrder() == Qt::AscendingOrder
                                                             : bool(m_model.table().columns[column].order);
        m_model.sort(column, descends ? Qt::DescendingOrder : Qt::AscendingOrder);
        header()->setSortIndicator(m_model.sortColumn(), m_model.sortOrder());
        scrollToTop();
    });
    connect(&model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_scrollBeforeReset = verticalScrollBar()->value(); });
    connect(&model, &QAbstractItemModel::modelReset, this, &ItemView::adoptColumns);
    adoptColumns();
}

void ItemView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void ItemView::setLeastFlexibleWidth(int pixels)
{
    m_leastFlexibleWidth = pixels;
    fitFlexibleColumn();
}

void ItemView::setColumnOrder(const QStringList& ids)
{
    int place = 0;
    for (const QString& id : ids) {
        for (int column = 0; column < m_columnIds.size(); ++column) {
            if (m_columnIds[column].section('.', 0, 0) == id)
                header()->moveSection(header()->visualIndex(column), place++);
        }
    }
}

void ItemView::mark(const QModelIndex& index, ScrollHint hint)
{
    const QScopedValueRollback marking(m_isMarking, true);
    const int sideways = horizontalScrollBar()->value();
    if (index.siblingAtColumn(0) != currentIndex().siblingAtColumn(0) || !selectionModel()->isSelected(index))
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (index.isValid())
        scrollTo(index, hint);
    horizontalScrollBar()->setValue(sideways);
}

void ItemView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    if (!m_isMarking && current.isValid())
        Q_EMIT picked(current);
}

void ItemView::focusInEvent(QFocusEvent* event)
{
    // Qt makes the first row current, which is no choice of the user's.
    const QScopedValueRollback marking(m_isMarking, true);
    QTreeView::focusInEvent(event);
}

void ItemView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // A tint, so that bars and coloured text stay readable in a selected row.
    QStyleOptionViewItem tinted = option;
    const QColor tint = blend(palette().base().color(), palette().highlight().color(), hasFocus() ? 0.36 : 0.22);
    tinted.palette.setColor(QPalette::Highlight, tint);
    if (selectionModel()->isSelected(index))
        painter->fillRect(QRect(0, option.rect.top(), viewport()->width(), option.rect.height()), tint);
    QTreeView::drawRow(painter, tinted, index);
}

void ItemView::paintEvent(QPaintEvent* event)
{
    if (m_model.rowCount() == 0)
        paintPlaceholder(*viewport(), m_placeholder);
    else
        QTreeView::paintEvent(event);
    paintFocusRing(*this, *viewport());
}

void ItemView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    fitFlexibleColumn();
}

void ItemView::adoptColumns()
{
    const std::vector<TableColumn>& columns = m_model.table().columns;
    QStringList ids;
    std::ranges::transform(columns, std::back_inserter(ids), &TableColumn::id);
    if (std::exchange(m_columnIds, ids) != ids) {
        constexpr int padding = 16;
        constexpr int sortArrow = 14;
        for (int column = 0; column < ids.size(); ++column) {
            setColumnHidden(column, false);
            const int heading
                = isHeaderHidden() ? 0 : header()->fontMetrics().horizontalAdvance(columns[column].title) + sortArrow;
            setColumnWidth(column,
                           padding + std::max(heading, columns[column].width * fontMetrics().horizontalAdvance('0'))
                               - (isHeaderHidden() ? padding / 2 : 0));
        }
    } else if (m_scrollBeforeReset > 0 && isVisible()) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(m_scrollBeforeReset);
    }
    header()->setSortIndicator(m_model.sortColumn(), m_model.sortOrder());
    fitFlexibleColumn();
    Q_EMIT refilled();
}

void ItemView::fitFlexibleColumn()
{
    const std::vector<TableColumn>& columns = m_model.table().columns;
    const auto flexible = int(std::ranges::find(columns, 0, &TableColumn::width) - columns.begin());
    if (flexible >= header()->count())
        return;
    const int least = std::max(m_leastFlexibleWidth,
                               std::min(viewport()->width() * 2 / 5, 52 * fontMetrics().horizontalAdvance('0')));
    std::vector<int> byNeed(columns.size());
    std::iota(byNeed.begin(), byNeed.end(), 0);
    std::ranges::stable_sort(byNeed, {}, [&](int column) { return columns[column].dispensability; });
    // Columns that are equally dispensable come and go together, so that none has a before without its after.
    int others = 0;
    bool isFull = false;
    for (const auto& group : byNeed | std::views::chunk_by([&](int first, int second) {
                                 return columns[first].dispensability == columns[second].dispensability;
                             })) {
        int width = 0;
        for (const int column : group) {
            setColumnHidden(column, false);
            width += column == flexible ? 0 : columnWidth(column);
        }
        isFull |= columns[group.front()].dispensability > 0 && others + width + least > viewport()->width();
        others += isFull ? 0 : width;
        for (const int column : group)
            setColumnHidden(column, isFull);
    }
    const bool givesWay = std::ranges::any_of(columns, &TableColumn::dispensability);
    setColumnWidth(
        flexible, std::max(givesWay ? std::max(m_leastFlexibleWidth, least / 2) : least, viewport()->width() - others));
}

void paintPlaceholder(QWidget& viewport, const QString& text)
{
    QPainter painter(&viewport);
    painter.setPen(mutedTextColor(viewport.palette()));
    painter.drawText(viewport.rect().adjusted(16, 4, -16, -4), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace emberglass
