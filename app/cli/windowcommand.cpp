#include "cli/commands.h"

#include <QCommandLineParser>

namespace emberglass {

std::optional<WindowRequest> parseWindowCommand(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "emberglass [FILE...] [options]\nemberglass info|top|export|diff --help\n\n"
        + Tr::tr("Shows profiles as flame graphs. With no subcommand, it opens the window."));
    parser.addOption({"version", Tr::tr("Show the version.")});
    parser.addOption({"follow", Tr::tr("Reload whenever the files change.")});
    addOptions(parser, OptionScope::Exports);
    if (!parseArguments(parser, arguments))
        return {};
    if (parser.isSet("version")) {
        printResult("emberglass " + QCoreApplication::applicationVersion() + '\n');
        return {};
    }
    return WindowRequest{.request = parseRequest(parser),
                         .follows = parser.isSet("follow"),
                         .statesView = parser.optionNames().size() > parser.optionNames().count("follow")};
}

} // namespace emberglass
