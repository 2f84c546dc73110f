#pragma once

#include "session/session.h"
#include "session/settings.h"

class QAction;
class QMenu;
class QWidget;

namespace emberglass {

/// The actions that change the view. Menus, toolbars and context menus all show these same ones.
struct ViewActions {
    /// The actions belong to `owner`, and follow the session.
    ViewActions(Session& session, SettingsStore& settings, QWidget& owner);

    /// By the name that it has on the command line.
    [[nodiscard]] QAction* ofOption(const QString& name) const;

    QAction* back;
    QAction* forward;
    /// For the options that the View menu has: first the switches, and then the menus.
    QList<QAction*> options;
    QAction* reset;
    /// On the selected frame. Their keys work in the widgets that they are added to.
    QList<QAction*> frame;
};

} // namespace emberglass
