#pragma once

#include <QSplitter>

namespace emberglass {

/// A row of controls above a pane's content. The first takes the spare room.
[[nodiscard]] QWidget* controlRow(std::initializer_list<QWidget*> widgets);
/// With no margins. The last takes the spare room.
[[nodiscard]] QWidget* columnOf(std::initializer_list<QWidget*> widgets);
/// Lays `holder` out in the same way, and returns it.
QWidget* fillWithColumn(QWidget* holder, std::initializer_list<QWidget*> widgets);
[[nodiscard]] QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts);

/// Gives the focus to the first table or graph in `pane`.
void focusInside(QWidget& pane);

} // namespace emberglass
