#pragma once

#include "items/calltreemodel.h"
#include "session/session.h"
#include "widgets/itemview.h"

namespace emberglass {

/// The call tree or the bottom-up tree. What was expanded stays so under a new filter.
class TreePane : public ItemView {
    Q_OBJECT

public:
    TreePane(Session& session, CallTreeModel& model, const QString& name);

    /// From the current row, or else from the root.
    void expandHotPath();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct OpenedRow {
        size_t parent; ///< A position in the list, from 1.
        std::string name;
    };

    void rememberExpansions();
    void restore();
    void showSelection();
    void reveal(const Node& node);
    QModelIndex expandFrom(Node node, double leastWidth);

    Session& m_session;
    CallTreeModel& m_tree;
    std::optional<std::vector<OpenedRow>> m_expansions; ///< None until the first tree of a profile was shown.
    bool m_isRestored = false;
    Job m_search;
};

} // namespace emberglass
