#include "bars/searchbar.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/units.h"
#include "query/analyses/membership.h"
#include "widgets/actions.h"
#include "widgets/fields.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace emberglass {

SearchBar::SearchBar(Session& session)
    : m_session(session)
    , m_field(new QLineEdit)
    , m_regex(new QAction(".*", this))
    , m_status(mutedLabel())
{
    makeInputField(*m_field, Glyph::Search, Tr::tr("Search frames"));
    m_regex->setCheckable(true);
    m_regex->setToolTip(Tr::tr("Search with a regular expression"));
    m_status->setMinimumWidth(fontMetrics().horizontalAdvance("100.0 %  00/000"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(m_field, 1);
    row->addWidget(buttonFor(m_regex));
    row->addWidget(m_status);
    setFocusProxy(m_field);

    addLocalAction(m_field, Tr::tr("Next match"), {Qt::Key_Return, Qt::Key_Enter}, [this] { step(1); });
    addLocalAction(m_field, Tr::tr("Previous match"), {Qt::SHIFT | Qt::Key_Return}, [this] { step(-1); });
    addLocalAction(m_field, Tr::tr("Clear the search"), {Qt::Key_Escape}, [this] {
        m_field->clear();
        apply();
    });
    connect(m_field, &QLineEdit::textEdited, this, &SearchBar::apply);
    connect(m_regex, &QAction::triggered, this, &SearchBar::apply);
    connect(&session, &Session::resultChanged, this, &SearchBar::showHits);
    const auto showSessionSearch = [this] {
        m_applied = m_session.view().search;
        m_field->setText(m_applied.text);
        m_regex->setChecked(m_applied.isRegex);
    };
    connect(&session, &Session::documentChanged, this, showSessionSearch);
    connect(&session, &Session::viewChanged, this, [this, showSessionSearch] {
        if (m_session.view().search != m_applied)
            showSessionSearch();
    });
}

QString SearchBar::status() const
{
    return m_status->text();
}

void SearchBar::apply()
{
    const Search search = {m_field->text(), m_regex->isChecked()};
    try {
        static_cast<void>(Pattern(search.pattern()));
    } catch (const UsageError&) {
        m_status->setText(Tr::tr("not valid"));
        return;
    }
    m_applied = search;
    m_session.changeView([&](View& view) { view.search = search; }, Session::Step::None);
    showStatus();
}

void SearchBar::showHits()
{
    const auto hits = m_session.result() ? m_session.result()->search : nullptr;
    if (std::exchange(m_hits, hits) != hits)
        m_position.reset();
    showStatus();
    if (m_pendingStep != 0)
        step(std::exchange(m_pendingStep, 0));
}

void SearchBar::showStatus()
{
    if (!m_hits || !m_hits->isActive() || m_hits->nodes.empty()) {
        m_status->setText(m_hits && m_hits->isActive() ? Tr::tr("no match") : QString());
        return;
    }
    const QString place = m_position ? QStringLiteral("%L1/").arg(*m_position + 1) : QString();
    m_status->setText(formatShare(m_hits->share) + "  "
                      + (m_position ? place + "%L1" : "(%L1)").arg(m_hits->nodes.size()));
}

void SearchBar::step(int direction)
{
    if (m_session.isBusy()) {
        m_pendingStep = direction;
        return;
    }
    if (!m_hits || m_hits->nodes.empty())
        return;
    const size_t count = m_hits->nodes.size();
    m_position = (m_position.value_or(direction > 0 ? count - 1 : 0) + count + direction) % count;
    const Result& result = *m_session.result();
    m_session.select(selectionOf(*result.tree(), result.view.inverted, m_hits->nodes[*m_position]));
    showStatus();
    Q_EMIT steppedTo(m_hits->nodes[*m_position]);
}

} // namespace emberglass
