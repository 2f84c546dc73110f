#pragma once

#include "items/session.h"
#include "items/tablemodel.h"

#include <QLineEdit>
#include <QSplitter>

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
    std::weak_ptr<const CallTree> m_shownTree;
    ColorScheme m_shownColors = ColorScheme::Module;
    bool m_isStale = true;
    bool m_isCovered = false;
    Job m_job;
};

/// A row of controls above a pane's content. The first takes the spare room.
[[nodiscard]] QWidget* controlRow(std::initializer_list<QWidget*> widgets);
/// With no margins. The last takes the spare room.
[[nodiscard]] QWidget* columnOf(std::initializer_list<QWidget*> widgets);
[[nodiscard]] QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts);

/// Gives the focus to the first table or graph in `pane`.
void focusInside(QWidget& pane);

/// What a pane says in place of an empty result: why it is empty.
[[nodiscard]] QString notesText(const ResultPtr& result);

} // namespace emberglass
