#pragma once

#include "panes/pane.h"
#include "widgets/itemview.h"

namespace emberglass {

/// Every function with its self and total weight.
class FunctionsPane : public Pane {
    Q_OBJECT

public:
    explicit FunctionsPane(Session& session);

    [[nodiscard]] ItemView& list() const { return *m_list; }

private:
    void refresh(const ResultPtr& result) override;
    void clear() override;
    void showSelection();

    TableModel& m_model;
    ItemView* m_list;
};

} // namespace emberglass
