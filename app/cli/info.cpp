#include "cli/commands.h"
#include "export/overview.h"

#include <QCommandLineParser>

namespace emberglass {

ExitStatus runInfo(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "emberglass info FILE... [options]\n\n"
        + Tr::tr("Describes a profile: its format, event types, measures, attributes, mappings and notices."));
    parser.addOption({"json", Tr::tr("Write JSON.")});
    addOptions(parser, OptionScope::Inputs);
    if (!parseArguments(parser, arguments))
        return Done;
    const Request request = parseRequest(parser);
    const ProfilePtr profile = loadWithProgress(request.sources, request);
    printResult(parser.isSet("json") ? overviewAsJson(profile) : overviewAsText(profile));
    return Done;
}

} // namespace emberglass
