#include "cli/commands.h"
#include "flame/changewords.h"
#include "session/optionvalues.h"

#include <QCommandLineParser>

namespace emberglass {
ExitStatus runDiff(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("emberglass diff BEFORE AFTER [options]\n\n"
                                     + Tr::tr("Lists what grew and shrank most, or draws it."));
    parser.addOption({"fail-above",
                      Tr::tr("Exit with 3 if the total or a function clearly grew by more than this percentage of the "
                             "baseline's total."),
                      "PERCENT"});
    addRowCountOption(parser);
    addOutputOption(parser);
    QStringList formats = reportFormatNames() + exportFormatNames();
    formats.removeDuplicates();
    parser.addOption({"format",
                      helpWithChoices(Tr::tr("text, csv, json or markdown; with -o, a format of export."), formats),
                      "FORMAT"});
    addOptions(parser, OptionScope::Exports);
    if (!parseArguments(parser, arguments))
        return Done;
    const std::optional<double> limit = numberValue(parser, "fail-above", 0, 1e6);
    Request request = parseRequest(parser);
    request.view.ensureBaseline();
    if (request.sources.size() != 2 || !request.baselineSources.isEmpty())
        throw UsageError(Tr::tr("Name two profiles: the one before, and the one after."));
    request.baselineSources = {request.sources.takeFirst()};
    const bool exports = parser.isSet("output");
    ReportOptions report = exports ? ReportOptions() : reportOptionsIn(parser);
    if (exports)
        static_cast<void>(exportFormatIn(parser)); // To fail before a long load.
    const Query query = loadQuery(request);

    // The verdict is on the view as a table shows it, whatever is written.
    const ResultPtr result = limit || !exports ? answer(query) : nullptr;
    ChangeReport changes;
    if (limit) {
        changes = findChanges(*result);
        report.changes = &changes;
        report.verdict = judgeGrowth(*result, changes, *limit);
    }
    if (exports)
        exportView(parser, request, query, result);
    else
        printResult(functionReport(*result, report));
    if (!report.verdict)
        return Done;
    std::ranges::for_each(describeVerdict(*result, *report.verdict), printMessage);
    return report.verdict->outcome == GateVerdict::Outcome::Failed ? Regressed : Done;
}

} // namespace emberglass
