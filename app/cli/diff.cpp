#include "base/units.h"
#include "cli/commands.h"
#include "session/optionvalues.h"

#include <QCommandLineParser>

namespace emberglass {
namespace {

ExitStatus checkGrowth(const Result& result, double percent)
{
    const WeightScale& scale = result.scale();
    const double whole = scale.comparesShares ? 1 : double(scale.magnitude.baseline);
    ExitStatus status = Done;
    for (const FunctionTotal& function : rankedFunctions(result)) {
        if (scale.change(function.self) * 100 <= percent * whole)
            continue;
        printMessage(Tr::tr("%1 grew by %2, which is more than %3 of the baseline's total.")
                         .arg(toQString(result.topDown->labels()[function.label].name), scale.changeText(function.self),
                              formatShare(percent / 100)));
        status = Regressed;
    }
    return status;
}

} // namespace

ExitStatus runDiff(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("emberglass diff BEFORE AFTER [options]\n\n"
                                     + Tr::tr("Lists what grew and shrank most, or draws it."));
    parser.addOption(
        {"fail-above",
         Tr::tr("Exit with 3 if a function's self weight grew by more than this percentage of the baseline's total."),
         "PERCENT"});
    addRowCountOption(parser);
    addOutputOption(parser);
    QStringList formats = reportFormatNames() + exportFormatNames();
    formats.removeDuplicates();
    parser.addOption(
        {"format", helpWithChoices(Tr::tr("text, csv or json; with -o, a format of export."), formats), "FORMAT"});
    addOptions(parser, OptionScope::Exports);
    if (!parseArguments(parser, arguments))
        return Done;
    const std::optional<double> limit = numberValue(parser, "fail-above", 0, 1e6);
    Request request = parseRequest(parser);
    request.view.ensureBaseline();
    if (request.sources.size() != 2 || !request.baselineSources.isEmpty())
        throw UsageError(Tr::tr("Name two profiles: the one before, and the one after."));
    request.baselineSources = {request.sources.takeFirst()};
    const ResultPtr result = parser.isSet("output") ? exportView(parser, request) : printFunctions(parser, request);
    return limit ? checkGrowth(*result, *limit) : Done;
}

} // namespace emberglass
