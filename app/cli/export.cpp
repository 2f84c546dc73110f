#include "cli/commands.h"
#include "export/exporter.h"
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

ResultPtr exportView(const QCommandLineParser& parser, const Request& request)
{
    const QString path = parser.value("output");
    if (path.isEmpty())
        throw UsageError(Tr::tr("Name the file to write with -o, or give -o - for standard output."));
    const ExportFormat format = chooseExportFormat(parser.value("format"), path);
    ResultPtr result
        = answer(queryForExport(loadQuery(request), format, {parser.isSet("hidden"), parser.isSet("names")}));
    writeOutput(path, inputsOf(request), [&](QIODevice& output) { format.write(*result, request.exported, output); });
    const QString omissions
        = describeOmissions(*result, format, request.exported, Tr::tr("--with-private keeps them."));
    if (!omissions.isEmpty())
        printMessage(omissions);
    return result;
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
    if (parseArguments(parser, arguments))
        exportView(parser, parseRequest(parser));
    return Done;
}

} // namespace emberglass
