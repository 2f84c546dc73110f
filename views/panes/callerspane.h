#pragma once

#include "graph/flameview.h"
#include "panes/pane.h"

class QSplitter;

namespace emberglass {

/// Who calls the selected function, and whom it calls, as two flame graphs that meet at it.
class CallersPane : public Pane {
    Q_OBJECT

public:
    explicit CallersPane(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh(const ResultPtr& result) override;
    void recolor() override;
    void clear() override;
    void present(const CallTreePtr& callers, const CallTreePtr& callees);

    CallTreeModel m_callers;
    CallTreeModel m_callees;
    FlameView* m_callersView;
    FlameView* m_calleesView;
    QSplitter* m_splitter;
};

} // namespace emberglass
