#include "cli/terminal.h"

#include "base/printable.h"
#include "export/output.h"
#include "filter/syntax.h"
#include "flame/captions.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QIODevice>
#include <QScopeGuard>

#include <cstdio>
#include <unistd.h>

namespace emberglass {

bool parseArguments(QCommandLineParser& parser, const QStringList& arguments)
{
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    if (!parser.parse(arguments))
        throw UsageError(Tr::tr("%1 Try “%2 --help”.").arg(parser.errorText(), arguments.front()));
    if (!parser.isSet("help"))
        return true;
    // Qt's first line names the program by its path, and knows no subcommands.
    printResult(parser.helpText().section('\n', 1));
    return false;
}

void printResult(const QString& text)
{
    writeOutput("-", {}, [&](QIODevice& output) { output.write(text.toUtf8()); });
}

void printMessage(const QString& text)
{
    std::fputs(qUtf8Printable("emberglass: " + printable(text) + '\n'), stderr);
}

ExitStatus reportFailure(const std::exception& failure)
{
    printMessage(messageOf(failure));
    if (const auto* error = dynamic_cast<const FilterError*>(&failure)) {
        printMessage("  " + error->filter);
        printMessage(QString(2 + error->span.begin, ' ')
                     + QString(std::max<qsizetype>(1, error->span.end - error->span.begin), '^'));
    }
    return dynamic_cast<const UsageError*>(&failure) ? BadUsage : BadInput;
}

ProfilePtr loadWithProgress(const Sources& sources, const Request& request)
{
    if (sources.isEmpty())
        throw UsageError(Tr::tr("Name a profile to read, or - for standard input."));
    if (!isatty(STDERR_FILENO))
        return openProfile(sources, request);
    constexpr int quietMilliseconds = 1000;
    QElapsedTimer clock;
    clock.start();
    std::atomic<int> shown = -1;
    const auto clearLine = qScopeGuard([&] {
        if (shown >= 0)
            std::fputs("\r     \r", stderr);
    });
    const auto show = [&](double part) {
        const auto percent = int(part * 100);
        if (clock.hasExpired(quietMilliseconds) && shown.exchange(percent) != percent)
            std::fprintf(stderr, "\r%3d %%", percent);
    };
    return openProfile(sources, request, {.progress = show});
}

Query loadQuery(const Request& request)
{
    const auto load = [&](const Sources& sources) {
        ProfilePtr profile = loadWithProgress(sources, request);
        for (const Notice& notice : profile->notices)
            printMessage(notice.toString());
        return profile;
    };
    Query query = {.profile = load(request.sources), .view = request.view};
    if (!request.baselineSources.isEmpty())
        query.baselineProfile = load(request.baselineSources);
    return query;
}

ResultPtr answer(const Query& query, const ResultPtr& previous)
{
    ResultPtr result = runQuery(query, previous);
    for (const QString& note : result->notes) {
        if (!previous || !previous->notes.contains(note))
            printMessage(note);
    }
    const FramePath& zoom = query.view.zoom;
    if (const Node reached = result->tree()->follow(zoom); reached.depth < zoom.size())
        throw UsageError(Tr::tr("--zoom: there is no “%1” under “%2”.")
                             .arg(toQString(zoom[reached.depth]), nameOf(*result->tree(), reached)));
    return result;
}

} // namespace emberglass
