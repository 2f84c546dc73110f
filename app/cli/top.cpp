#include "cli/commands.h"
#include "export/output.h"
#include "session/optionvalues.h"

#include <QCommandLineParser>

namespace emberglass {

QStringList reportFormatNames()
{
    return {"text", "csv", "json"};
}

void addRowCountOption(QCommandLineParser& parser)
{
    parser.addOption({"n", Tr::tr("How many functions to list; 0 for all. By default 20 as text, and else all."), "N"});
}

ResultPtr printFunctions(const QCommandLineParser& parser, const Request& request)
{
    const auto format = ReportFormat(choiceValue(parser, "format", reportFormatNames()));
    const auto count = size_t(numberValue(parser, "n", 0, 1e9).value_or(format == ReportFormat::Text ? 20 : 0));
    ResultPtr result = answer(loadQuery(request));
    std::vector<FunctionTotal> functions = rankedFunctions(*result);
    if (count > 0 && count < functions.size())
        functions.resize(count);
    writeOutput("-", {}, [&](QIODevice& output) { writeFunctionReport(*result, functions, format, output); });
    return result;
}

ExitStatus runTop(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("emberglass top FILE... [options]\n\n"
                                     + Tr::tr("Lists the functions by their self weight."));
    addRowCountOption(parser);
    parser.addOption({"format", helpWithChoices(Tr::tr("How to write the list."), reportFormatNames()), "FORMAT"});
    addOptions(parser, OptionScope::View);
    if (parseArguments(parser, arguments))
        printFunctions(parser, parseRequest(parser));
    return Done;
}

} // namespace emberglass
