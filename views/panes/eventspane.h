#pragma once

#include "items/tablesource.h"
#include "panes/pane.h"
#include "query/analyses/eventlist.h"
#include "widgets/itemview.h"

class QLabel;

namespace emberglass {

/// The single events behind the selected frame, and the stack of one of them.
class EventsPane : public Pane {
    Q_OBJECT

public:
    explicit EventsPane(Session& session);

private:
    using Listed = TableSource<Buffer<EventRef>>;

    [[nodiscard]] const Listed& listed() const { return Listed::of(m_events); }
    void refresh(const ResultPtr& result) override;
    void clear() override;

    TableModel& m_events;
    TableModel& m_stack;
    QLabel* m_heading;
    std::weak_ptr<const CallTree> m_listedTree;
    std::optional<EventRef> m_event; ///< Whose stack is shown.
    FrameSelection m_pickedFrame;
};

} // namespace emberglass
