#pragma once

#include "panes/pane.h"
#include "timeline/threadspane.h"
#include "timeline/timelineview.h"

class QMenu;

namespace emberglass {

/// The timeline with its controls. A type with no times hides it.
class TimelinePane : public Pane {
    Q_OBJECT

public:
    explicit TimelinePane(Session& session);

    [[nodiscard]] TimelineView& view() const { return *m_view; }
    /// An attribute's key, or nothing for one lane.
    void splitBy(const std::string& key);

private:
    void refresh(const ResultPtr& result) override;
    void clear() override;
    void showSpan(double from, double to);
    void fillLaneMenu(QMenu& menu);

    TimelineView* m_view;
    ThreadsPane* m_threads = nullptr;
    QAction* m_zoomIn = nullptr;
    QAction* m_zoomOut = nullptr;
    std::optional<TimeSpan> m_span; ///< None for the whole.
    std::string m_laneKey;
};

} // namespace emberglass
