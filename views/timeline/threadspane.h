#pragma once

#include "panes/pane.h"
#include "timeline/threadsview.h"
#include "timeline/tracksview.h"

class QMenu;

namespace emberglass {

/// What the timeline opens into: the tracks, and below them the threads. Both stay while the type changes.
class ThreadsPane : public Pane {
    Q_OBJECT

public:
    /// `rightMargin` is what the timeline leaves free at its right.
    ThreadsPane(Session& session, int rightMargin);

    void setSpan(const TimeSpan& span);
    void fillTrackMenu(QMenu& menu);

Q_SIGNALS:
    void spanWanted(double from, double to);
    void hovered(const QString& text);

private:
    void refresh(const ResultPtr& result) override;
    void clear() override;
    void showTime();
    void keepThreads(const std::vector<std::string>& names, const TimeRange& range);
    [[nodiscard]] bool isShown(const TrackChoice& track) const;

    TracksView* m_tracks;
    ThreadsView* m_threads = nullptr;
    TimeSpan m_span;
    std::vector<TrackChoice> m_toggledTracks; ///< The usual ones that the user hid, and the others that they added.
};

} // namespace emberglass
