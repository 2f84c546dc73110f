#pragma once

#include "session/session.h"

#include <QLineEdit>

class QLabel;

namespace emberglass {

/// Searches frames as you type. Only Enter moves the view.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    explicit SearchBar(Session& session);

    [[nodiscard]] QLineEdit& field() const { return *m_field; }
    [[nodiscard]] QString status() const;
    /// Selects the next match, or the one before; the widest comes first.
    void step(int direction);

Q_SIGNALS:
    /// A node of the result's tree.
    void steppedTo(const Node& node);

private:
    void apply();
    void showHits();
    void showStatus();

    Session& m_session;
    QLineEdit* m_field;
    QAction* m_regex;
    QLabel* m_status;
    Search m_applied;
    std::shared_ptr<const SearchHits> m_hits;
    std::optional<size_t> m_position;
    int m_pendingStep = 0; ///< Enter came before the matches did.
};

} // namespace emberglass
