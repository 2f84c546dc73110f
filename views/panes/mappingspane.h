#pragma once

#include "panes/pane.h"
#include "widgets/itemview.h"

namespace emberglass {

/// The binaries, or what stands in for them, each with its functions under it.
class MappingsPane : public Pane {
    Q_OBJECT

public:
    explicit MappingsPane(Session& session);

private:
    void refresh(const ResultPtr& result) override;
    void clear() override;
    void transformCurrent(Transform::Kind ofFunction, Transform::Kind ofModule);

    TableModel& m_model;
    ItemView* m_list;
    std::vector<std::string> m_expanded;
};

} // namespace emberglass
