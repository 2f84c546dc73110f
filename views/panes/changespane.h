#pragma once

#include "panes/pane.h"
#include "widgets/itemview.h"

namespace emberglass {

/// The few places where a comparison's growth and shrinkage enter. It is there only during a comparison, and is as
/// high as its rows.
class ChangesPane : public Pane {
    Q_OBJECT

public:
    explicit ChangesPane(Session& session);

Q_SIGNALS:
    /// The node of the result's tree in which the picked function changed most.
    void nodePicked(const emberglass::Node& node);

private:
    void refresh(const ResultPtr& result) override;
    void clear() override;
    void fitHeight();
    void pick(const QModelIndex& index);

    TableModel& m_model;
    ItemView* m_list;
    Job m_search;
};

} // namespace emberglass
