#pragma once

#include "graph/chartview.h"
#include "panes/pane.h"
#include "query/analyses/flamechart.h"

class QComboBox;

namespace emberglass {

/// The flame chart of one of the view's threads.
class ChartPane : public Pane {
    Q_OBJECT

public:
    explicit ChartPane(Session& session);

    [[nodiscard]] ChartView& view() const { return *m_view; }
    /// Nothing for the heaviest.
    [[nodiscard]] std::optional<uint64_t> chosenThread() const { return m_thread; }

private:
    void refresh(const ResultPtr& result) override;
    void recolor() override;
    void clear() override;

    QComboBox* m_threads;
    ChartView* m_view;
    std::optional<uint64_t> m_thread;
    Search m_search;
};

} // namespace emberglass
