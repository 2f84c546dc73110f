#include "widgets/layouts.h"

#include <QAbstractScrollArea>
#include <QBoxLayout>

namespace emberglass {

QWidget* fillWithColumn(QWidget* holder, std::initializer_list<QWidget*> widgets)
{
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets)
        column->addWidget(widget, widget == *std::rbegin(widgets));
    return holder;
}

QWidget* columnOf(std::initializer_list<QWidget*> widgets)
{
    return fillWithColumn(new QWidget, widgets);
}

QWidget* controlRow(std::initializer_list<QWidget*> widgets)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(6, 3, 4, 3);
    row->setSpacing(4);
    for (QWidget* widget : widgets)
        row->addWidget(widget, widget == *widgets.begin());
    return holder;
}

QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts)
{
    auto* splitter = new QSplitter(orientation);
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        sizes << share * 1000;
    }
    splitter->setChildrenCollapsible(false);
    splitter->setSizes(sizes);
    return splitter;
}

void focusInside(QWidget& pane)
{
    QWidget* content = pane.inherits("QAbstractScrollArea") ? &pane : pane.findChild<QAbstractScrollArea*>();
    if (content)
        content->setFocus(Qt::ShortcutFocusReason);
}

} // namespace emberglass
