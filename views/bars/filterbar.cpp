#include "bars/filterbar.h"

#include "base/printable.h"
#include "filter/editing.h"
#include "theme/palette.h"
#include "widgets/fields.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace emberglass {
namespace {

QString placeholderFor(const ResultPtr& result)
{
    const auto attributes = result ? std::span(result->events().type->attributes) : std::span<const Attribute>();
    const auto text = std::ranges::find(attributes, ValueKind::Text, &Attribute::kind);
    if (attributes.empty())
        return Tr::tr("Filter events");
    return Tr::tr("Filter events, as in: %1")
        .arg(printable(text == attributes.end() ? keyLiteral(attributes.front().key) + " > 1"
                                                : keyLiteral(text->key) + " = \"…\""));
}

} // namespace

FilterBar::FilterBar(Session& session)
    : m_session(session)
    , m_completer(&m_words)
{
    makeInputField(*this, Glyph::Filter, Tr::tr("Filter events"));
    setMaxLength(std::numeric_limits<int>::max());
    m_completer.setWidget(this);
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer.setMaxVisibleItems(12);
    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FilterBar::insertCompletion);

    m_pause.setSingleShot(true);
    m_pause.setInterval(350);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        apply();
        if (m_completer.popup()->isVisible()) // A word that is half typed is no mistake.
            showError({});
    });
    connect(this, &QLineEdit::textEdited, this, [this] {
        showError({});
        m_pause.start();
        if (!text().isEmpty())
            requestCompletions();
    });
    connect(&session, &Session::documentChanged, this, &FilterBar::showSessionFilter);
    connect(&session, &Session::viewChanged, this, [this] {
        if (m_session.view().choice.where != m_applied)
            showSessionFilter();
    });
    connect(&session, &Session::resultChanged, this,
            [this] { setPlaceholderText(placeholderFor(m_session.result())); });
}

void FilterBar::showSessionFilter()
{
    m_pause.stop();
    m_completion.cancel();
    m_applied = m_session.view().choice.where;
    setText(m_applied);
    showError({});
}

void FilterBar::apply()
{
    m_pause.stop();
    const ProfilePtr& profile = m_session.document().profile;
    const EventType* type
        = profile && !profile->types.empty() ? profile->findType(m_session.view().choice.type) : nullptr;
    if (!type && !m_session.result())
        return;
    try {
        checkFilter(*profile, type ? *type : profile->types.front(), text());
    } catch (const FilterError& failure) {
        showError(failure);
        return;
    }
    showError({});
    m_applied = text();
    m_session.setFilter(m_applied, Session::Step::Typed);
}

void FilterBar::showError(std::optional<FilterError> error)
{
    m_error = std::move(error);
    update();
    setAccessibleDescription(m_error ? m_error->message() : QString());
    delete std::exchange(m_errorLabel, nullptr);
    if (!m_error)
        return;
    // It floats over the window, so that nothing moves while the user types.
    m_errorLabel = plainLabel(printable(m_error->message()));
    m_errorLabel->setParent(window());
    m_errorLabel->setWordWrap(true);
    m_errorLabel->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_errorLabel->setStyleSheet(
        QStringLiteral("background: palette(base); color: %1; border: 1px solid %1; border-radius: 3px; padding: 4px")
            .arg(errorColor(palette()).name()));
    m_errorLabel->setGeometry(
        {mapTo(window(), QPoint(0, height() + 1)), QSize(width(), m_errorLabel->heightForWidth(width()))});
    m_errorLabel->show();
}

void FilterBar::requestCompletions()
{
    if (!m_session.result())
        return;
    const QString before = text().left(cursorPosition());
    const auto offer = [this, before](const Completions& completions) {
        m_wordStart = completions.start;
        m_words.setStringList(completions.words);
        if (!hasFocus() || completions.words.isEmpty() || before != text().left(cursorPosition())
            || completions.words == QStringList{before.mid(m_wordStart)}) {
            m_completer.popup()->hide();
            return;
        }
        m_completer.complete();
        m_completer.popup()->setCurrentIndex({}); // Enter applies what was typed, until the user picks a row.
    };
    m_completion.start([result = m_session.result(),
                        before](const std::stop_token& stop) { return completeFilter(*result, before, stop); },
                       offer, [this](const QString&) { m_completer.popup()->hide(); });
}

void FilterBar::insertCompletion(const QString& word)
{
    const bool closesQuote = word.endsWith('"') && text().mid(cursorPosition()).startsWith('"');
    setSelection(int(m_wordStart), int(cursorPosition() - m_wordStart + closesQuote));
    insert(word);
    m_completion.cancel();
}

void FilterBar::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    QAbstractItemView& popup = *m_completer.popup();
    if (popup.isVisible() && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        const int row = key == Qt::Key_Escape ? -1 : std::max(popup.currentIndex().row(), key == Qt::Key_Tab ? 0 : -1);
        popup.hide();
        if (row >= 0)
            insertCompletion(m_words.stringList().value(row));
        if (isEnter)
            apply();
    } else if (isEnter) {
        m_completion.cancel();
        apply();
    } else if (key == Qt::Key_Escape) {
        showSessionFilter();
    } else if (key == Qt::Key_Down || (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)) {
        requestCompletions();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

bool FilterBar::focusNextPrevChild(bool next)
{
    // While completions are offered, Tab takes one.
    return !m_completer.popup()->isVisible() && QLineEdit::focusNextPrevChild(next);
}

void FilterBar::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (m_errorLabel && event->reason() != Qt::PopupFocusReason)
        m_errorLabel->hide();
}

void FilterBar::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_error)
        return;
    const auto advance = [this](qsizetype length) { return fontMetrics().horizontalAdvance(text().left(length)); };
    const int origin = cursorRect().center().x() + 1 - advance(cursorPosition());
    const int left = origin + advance(m_error->span.begin);
    const int right = std::max(left + 8, origin + advance(m_error->span.end));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(errorColor(palette()));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.fillRect(left, cursorRect().bottom() - 1, right - left, 2, errorColor(palette()));
}

} // namespace emberglass
