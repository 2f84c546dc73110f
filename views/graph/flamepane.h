#pragma once

#include "graph/flameview.h"
#include "session/session.h"

namespace emberglass {

/// The session's two call trees as item models, which the flame graph and the tree panes share.
class TreeModels : public QObject {
public:
    explicit TreeModels(Session& session);

    CallTreeModel topDown;
    CallTreeModel bottomUp;
};

/// The flame graph of the session's view.
class FlamePane : public FlameView {
    Q_OBJECT

public:
    FlamePane(Session& session, const TreeModels& models);
};

} // namespace emberglass
