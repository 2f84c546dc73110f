#pragma once

#include "panes/pane.h"
#include "widgets/itemview.h"

namespace emberglass {

/// All that is known of the selected frame, and the attribute values that set it apart.
class DetailsPane : public Pane {
    Q_OBJECT

public:
    explicit DetailsPane(Session& session);

private:
    void refresh(const ResultPtr& result) override;
    void clear() override;

    TableModel& m_facts;
    TableModel& m_findings;
    ItemView* m_findingList;
};

} // namespace emberglass
