#pragma once

#include "session/session.h"

class QAction;
class QMenu;
class QWidget;

namespace emberglass {

/// The actions that change the view. Menus, toolbars and context menus all show these same ones.
struct ViewActions {
    /// The actions belong to `owner`, and follow the session.
    ViewActions(Session& session, QWidget& owner);

    QAction* back;
    QAction* forward;
    QAction* invert;
    QAction* icicle;
    QAction* showHidden;
    QAction* recordedNames;
    QMenu* groupBy;
    QMenu* granularity;
    QMenu* colors;
    QAction* reset;
    /// On the selected frame. Their keys work in the widgets that they are added to.
    QList<QAction*> frame;
};

} // namespace emberglass
