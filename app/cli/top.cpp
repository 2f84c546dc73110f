#include "cli/commands.h"
#include "session/optionvalues.h"

#include <QCommandLineParser>

namespace emberglass {

QStringList reportFormatNames()
{
    return {"text", "csv", "json", "markdown"};
}

void addRowCountOption(QCommandLineParser& parser)
{
    parser.addOption(
        {"n", Tr::tr("How many functions to list; 0 for all. By default 20 as text, 10 as Markdown, and else all."),
         "N"});
}

ReportOptions reportOptionsIn(const QCommandLineParser& parser)
{
    return {.format = ReportFormat(choiceValue(parser, "format", reportFormatNames())),
            .count = numberValue(parser, "n", 0, 1e9).transform([](double count) { return size_t(count); })};
}

ExitStatus runTop(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("emberglass top FILE... [options]\n\n"
                                     + Tr::tr("Lists the functions by their self weight."));
    addRowCountOption(parser);
    parser.addOption({"format", helpWithChoices(Tr::tr("How to write the list."), reportFormatNames()), "FORMAT"});
    addOptions(parser, OptionScope::View);
    if (!parseArguments(parser, arguments))
        return Done;
    const Request request = parseRequest(parser);
    const ReportOptions options = reportOptionsIn(parser);
    printResult(functionReport(*answer(loadQuery(request)), options));
    return Done;
}

} // namespace emberglass
