#include "window/launch.h"

#include "window/mainwindow.h"

#include <QApplication>

namespace emberglass {
namespace {

/// A small profile is ready within moments. Waiting for it spares a flash of the welcome page and of empty panes.
void showWithFirstPicture(QWidget& window, const Session& session)
{
    constexpr int patienceMs = 40;
    auto* patience = new QTimer(&window);
    const auto show = [&window, patience] {
        patience->stop();
        window.show();
    };
    patience->callOnTimeout(&window, show);
    QObject::connect(&session, &Session::resultChanged, &window, [&session, patience, show] {
        if (session.result() && patience->isActive())
            show();
    });
    patience->start(patienceMs);
}

} // namespace

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void runWindow(const WindowRequest& wanted)
{
    if (!hasDisplay())
        throw UsageError(
            Tr::tr("There is no display to open the window on. The subcommands info, top, export and diff need none."));
    QGuiApplication::setDesktopFileName("emberglass");
    {
        SettingsStore settings;
        Session session;
        Opener opener(session, settings);
        opener.setFollows(wanted.follows);
        Request request = wanted.request;
        if (!wanted.statesView)
            request.view = settings.current().preferredView();
        if (!request.sources.isEmpty())
            opener.open(request);
        MainWindow window(session, opener, settings);
        if (request.sources.isEmpty())
            window.show();
        else
            showWithFirstPicture(window, session);
        QApplication::exec();
    }
    Job::waitForWorkers();
}

} // namespace emberglass
