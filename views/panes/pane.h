#pragma once

#include "items/tablemodel.h"
#include "session/session.h"

#include <QLineEdit>

namespace emberglass {

/// A view of the session that needs work of its own. That is done on a worker, and only while the pane can be seen.
class Pane : public QWidget {
    Q_OBJECT

public:
    enum class Follows { Result, ResultAndSelection };

    /// For a pane that Qt counts as visible although it is behind another.
    void setCovered(bool isCovered);

protected:
    Pane(Session& session, Follows follows);

    /// Brings the pane up to date with `result`.
    virtual void refresh(const ResultPtr& result) = 0;
    /// For a new colour scheme, which changes no number.
    virtual void recolor() { }
    /// Lets go of all that belongs to a result.
    virtual void clear() = 0;
    void invalidate();

    template <typename Work, typename Done>
    void compute(Work work, Done done)
    {
        m_job.start(std::move(work), std::move(done), [this](const QString& message) {
            clear();
            Q_EMIT m_session.failed(message);
        });
    }
    [[nodiscard]] TableModel& addModel();
    /// A field that searches `model`, and is emptied for each new profile.
    [[nodiscard]] QLineEdit* searchFieldFor(TableModel& model, const QString& placeholder) const;
    /// As `columnOf`.
    void setContent(std::initializer_list<QWidget*> widgets);
    [[nodiscard]] Session& session() const { return m_session; }

    void showEvent(QShowEvent* event) override;

private:
    Session& m_session;
    bool m_isStale = true;
    bool m_isCovered = false;
    Job m_job;
};

} // namespace emberglass
