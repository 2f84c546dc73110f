#include "theme/themekeeper.h"

#include "flame/colors.h"
#include "theme/palette.h"
#include "theme/style.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QTimer>

namespace emberglass {
namespace {

constexpr const char* appearanceGroup = "org.freedesktop.appearance";
constexpr const char* colorSchemeKey = "color-scheme";

QPalette paletteFor(bool dark)
{
    const FlameColors flame = {.isDark = dark};
    const QColor window = dark ? 0x2A2C31 : 0xF1F1F3;
    QPalette palette(dark ? QColor(0x383A41) : QColor(0xF6F6F7), window);
    palette.setColor(QPalette::Base, flame.background());
    palette.setColor(QPalette::ToolTipBase, flame.background());
    palette.setColor(QPalette::AlternateBase, blend(flame.background(), window, 0.6));
    palette.setColor(QPalette::Highlight, dark ? 0x3569AE : 0x3574D0);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? 0x7FB8FA : 0x1A5FB4);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, flame.text());
        palette.setColor(QPalette::Disabled, role, blend(flame.text(), window, 0.6));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    palette.setColor(QPalette::PlaceholderText, mutedTextColor(palette));
    return palette;
}

} // namespace

ThemeKeeper::ThemeKeeper(Theme theme)
    : m_theme(theme)
    , m_desktopIsDark(isDark(QApplication::palette()))
{
    QApplication::setStyle(new Style);
    setTheme(theme);
    QTimer::singleShot(0, this, &ThemeKeeper::askDesktop);
}

void ThemeKeeper::setTheme(Theme theme)
{
    m_theme = theme;
    const QPalette palette = paletteFor(theme == Theme::System ? m_desktopIsDark : theme == Theme::Dark);
    if (palette != QApplication::palette())
        QApplication::setPalette(palette);
}

/// Qt 6.4 does not read the desktop portal's colour scheme by itself.
void ThemeKeeper::askDesktop()
{
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    QDBusMessage read = QDBusMessage::createMethodCall(
        "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", "Read");
    read << appearanceGroup << colorSchemeKey;
    QDBusConnection bus = QDBusConnection::sessionBus();
    qRegisterMetaType<QDBusVariant>(); // The slot's types are looked up by name.
    bus.connect(read.service(), read.path(), read.interface(), "SettingChanged", this,
                SLOT(noteDesktopSetting(QString, QString, QDBusVariant)));
    connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this), &QDBusPendingCallWatcher::finished, this,
            [this](QDBusPendingCallWatcher* call) {
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                    noteDesktopSetting(appearanceGroup, colorSchemeKey,
                                       reply.value().variant().value<QDBusVariant>()); // Read wraps it twice.
            });
}

void ThemeKeeper::noteDesktopSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    constexpr uint prefersDark = 1;
    if (group != appearanceGroup || key != colorSchemeKey)
        return;
    m_desktopIsDark = value.variant().toUInt() == prefersDark;
    setTheme(m_theme);
}

} // namespace emberglass
