#pragma once

#include "graph/flameview.h"
#include "session/session.h"

namespace emberglass {

/// The session's two call trees as item models, which the flame graph and the tree panes share.
class TreeModels : public QObject {
    Q_OBJECT

public:
    explicit TreeModels(Session& session);

    CallTreeModel topDown;
    CallTreeModel bottomUp;

Q_SIGNALS:
    /// Both have the session's newest result.
    void updated();
};

/// The flame graph of the session's view.
class FlamePane : public FlameView {
    Q_OBJECT

public:
    FlamePane(Session& session, const TreeModels& models);
};

} // namespace emberglass
