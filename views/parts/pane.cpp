#include "parts/pane.h"

#include "parts/look.h"
#include "profile/printable.h"

#include <QAbstractScrollArea>
#include <QBoxLayout>

namespace emberglass {
namespace {

QWidget* stackIn(QWidget* holder, std::initializer_list<QWidget*> widgets)
{
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets)
        column->addWidget(widget, widget == *std::rbegin(widgets));
    return holder;
}

} // namespace

Pane::Pane(Session& session, Follows follows)
    : m_session(session)
{
    connect(&session, &Session::resultChanged, this, [this] {
        // A new zoom or search leaves the tree as it is.
        const CallTreePtr tree = m_session.result() ? m_session.result()->topDown : nullptr;
        const ColorScheme colors = m_session.view().colors;
        if (std::exchange(m_shownColors, colors) != colors || !tree || tree != m_shownTree.lock())
            invalidate();
        m_shownTree = tree;
    });
    if (follows == Follows::ResultAndSelection)
        connect(&session, &Session::selectionChanged, this, &Pane::invalidate);
}

void Pane::invalidate()
{
    m_job.cancel();
    m_isStale = !isVisible() || m_isCovered || !m_session.result();
    if (m_isStale)
        clear();
    else
        refresh(m_session.result());
}

void Pane::setCovered(bool isCovered)
{
    m_isCovered = isCovered;
    if (m_isStale && !isCovered)
        invalidate();
}

void Pane::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_isStale)
        invalidate();
}

TableModel& Pane::addModel()
{
    auto* model = new TableModel(this);
    connect(model, &TableModel::failed, &m_session, &Session::failed);
    return *model;
}

void Pane::setContent(std::initializer_list<QWidget*> widgets)
{
    stackIn(this, widgets);
}

QWidget* columnOf(std::initializer_list<QWidget*> widgets)
{
    return stackIn(new QWidget, widgets);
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

QLineEdit* Pane::searchFieldFor(TableModel& model, const QString& placeholder) const
{
    auto* field = new QLineEdit;
    makeInputField(*field, Glyph::Search, placeholder);
    connect(field, &QLineEdit::textChanged, &model, &TableModel::setSearch);
    connect(&m_session, &Session::documentChanged, field, &QLineEdit::clear);
    return field;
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

QString notesText(const ResultPtr& result)
{
    QStringList notes = result ? result->notes : QStringList();
    for (QString& note : notes)
        note = printable(note);
    return notes.join('\n');
}

} // namespace emberglass
