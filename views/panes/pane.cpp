#include "panes/pane.h"

#include "widgets/fields.h"
#include "widgets/layouts.h"

namespace emberglass {
Pane::Pane(Session& session, Follows follows)
    : m_session(session)
{
    connect(&session, &Session::resultChanged, this, [this] {
        const Changes changes = m_session.result() ? m_session.result()->changes : Changes();
        if (changes.weights)
            invalidate();
        else if (changes.colors)
            recolor();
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
    fillWithColumn(this, widgets);
}

QLineEdit* Pane::searchFieldFor(TableModel& model, const QString& placeholder) const
{
    auto* field = new QLineEdit;
    makeInputField(*field, Glyph::Search, placeholder);
    connect(field, &QLineEdit::textChanged, &model, &TableModel::setSearch);
    connect(&m_session, &Session::documentChanged, field, &QLineEdit::clear);
    return field;
}

} // namespace emberglass
