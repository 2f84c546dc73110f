#include "cli/commands.h"
#include "export/output.h"

#include <QCommandLineParser>

namespace emberglass {

QStringList exportFormatNames()
{
    QStringList names;
    for (const ExportFormat& format : exportFormats())
        names << format.name;
    return names;
}

void addOutputOption(QCommandLineParser& parser)
{
    parser.addOption({{"o", "output"}, Tr::tr("The file to write, or - for standard output."), "OUT"});
}

ExportFormat exportFormatIn(const QCommandLineParser& parser)
{
    const QString path = parser.value("output");
    if (path.isEmpty())
        throw UsageError(Tr::tr("Name the file to write with -o, or give -o - for standard output."));
    return chooseExportFormat(parser.value("format"), path);
}

void exportView(const QCommandLineParser& parser, const Request& request, const Query& query, const ResultPtr& previous)
{
    const ExportFormat format = exportFormatIn(parser);
    const ResultPtr result
        = answer(queryForExport(query, format, {parser.isSet("hidden"), parser.isSet("names")}), previous);
    writeOutput(parser.value("output"), inputsOf(request),
                [&](QIODevice& output) { format.write(*result, request.exported, output); });
    const QString omissions
        = describeOmissions(*result, format, request.exported, Tr::tr("--with-private keeps them."));
    if (!omissions.isEmpty())
        printMessage(omissions);
}

bool needsFonts(const QStringList& arguments)
{
    return std::ranges::any_of(arguments,
                               [](const QString& word) { return word.endsWith("png", Qt::CaseInsensitive); });
}

ExitStatus runExport(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("emberglass export FILE... -o OUT [options]\n\n"
                                     + Tr::tr("Writes the view as a picture or as a profile."));
    addOutputOption(parser);
    parser.addOption(
        {"format", helpWithChoices(Tr::tr("By default it follows the extension."), exportFormatNames()), "FORMAT"});
    addOptions(parser, OptionScope::Exports);
    if (!parseArguments(parser, arguments))
        return Done;
    const Request request = parseRequest(parser);
    static_cast<void>(exportFormatIn(parser)); // To fail before a long load.
    exportView(parser, request, loadQuery(request));
    return Done;
}

} // namespace emberglass
