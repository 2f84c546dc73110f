#include "window/launch.h"

#include "window/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>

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

ExitStatus runWindow(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "emberglass [FILE...] [options]\nemberglass info|top|export|diff --help\n\n"
        + Tr::tr("Shows profiles as flame graphs. With no subcommand, it opens the window."));
    parser.addOption({"version", Tr::tr("Show the version.")});
    parser.addOption({"follow", Tr::tr("Reload whenever the files change.")});
    addViewOptions(parser);
    if (!parseArguments(parser, arguments))
        return Done;
    if (parser.isSet("version")) {
        printResult("emberglass " + QCoreApplication::applicationVersion() + '\n');
        return Done;
    }
    Request request = parseRequest(parser);
    // A command with options gives the same view to everyone.
    if (parser.optionNames().size() == parser.optionNames().count("follow"))
        request.view = Settings::load().preferredView();
    if (!hasDisplay())
        throw UsageError(
            Tr::tr("There is no display to open the window on. The subcommands info, top, export and diff need none."));
    QGuiApplication::setDesktopFileName("emberglass");
    {
        Session session;
        Opener opener(session);
        opener.setFollows(parser.isSet("follow"));
        if (!request.files.isEmpty())
            opener.open(request);
        MainWindow window(session, opener);
        if (request.files.isEmpty())
            window.show();
        else
            showWithFirstPicture(window, session);
        QApplication::exec();
    }
    Job::waitForWorkers();
    return Done;
}

} // namespace emberglass
