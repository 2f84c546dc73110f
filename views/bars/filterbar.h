#pragma once

#include "filter/syntax.h"
#include "query/analyses/completion.h"
#include "session/session.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>
#include <QTimer>

class QLabel;

namespace emberglass {

/// The filter as text. It applies as you type, and while the text is wrong the last good result stays.
class FilterBar : public QLineEdit {
    Q_OBJECT

public:
    explicit FilterBar(Session& session);

    [[nodiscard]] const std::optional<FilterError>& error() const { return m_error; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void apply();
    void showError(std::optional<FilterError> error);
    void showSessionFilter();
    void requestCompletions();
    void insertCompletion(const QString& word);

    Session& m_session;
    QString m_applied;
    std::optional<FilterError> m_error;
    QLabel* m_errorLabel = nullptr;
    QTimer m_pause;
    QStringListModel m_words;
    QCompleter m_completer;
    qsizetype m_wordStart = 0;
    Job m_completion;
};

} // namespace emberglass
