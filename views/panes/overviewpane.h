#pragma once

#include "panes/pane.h"
#include "widgets/itemview.h"

namespace emberglass {

/// What the profile shows, and its files: format, producer, time span, notices, and the event types with their
/// attributes.
class OverviewPane : public Pane {
    Q_OBJECT

public:
    explicit OverviewPane(Session& session);

private:
    void refresh(const ResultPtr& result) override;
    void clear() override;

    TableModel& m_highlights;
    TableModel& m_facts;
    TableModel& m_types;
    std::weak_ptr<const Profile> m_summarized;
};

} // namespace emberglass
