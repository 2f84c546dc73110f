#pragma once

#include "session/settings.h"

#include <QDBusVariant>
#include <QObject>

namespace emberglass {

/// Gives the application its light or dark colours, and follows the desktop's choice.
class ThemeKeeper : public QObject {
    Q_OBJECT

public:
    explicit ThemeKeeper(Theme theme);
    void setTheme(Theme theme);

private Q_SLOTS:
    void noteDesktopSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askDesktop();

    Theme m_theme;
    bool m_desktopIsDark;
};

} // namespace emberglass
