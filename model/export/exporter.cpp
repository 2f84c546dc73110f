#include "export/exporter.h"

#include "export/foldedwriter.h"
#include "export/functionreport.h"
#include "export/otlpwriter.h"
#include "export/pprofwriter.h"
#include "profile/error.h"

#include <QFileDevice>
#include <QImage>

#include <unistd.h>

namespace emberglass {
namespace {

bool isTerminal(QIODevice& output)
{
    const auto* file = qobject_cast<QFileDevice*>(&output);
    return file && isatty(file->handle());
}

void refuseTerminal(QIODevice& output)
{
    if (isTerminal(output))
        throw UsageError(Tr::tr("This format is not text. Write it to a file or a pipe."));
}

void exportPng(const Result& result, const PictureOptions& options, QIODevice& output)
{
    refuseTerminal(output);
    if (!renderImage(result, options).save(&output, "PNG"))
        throw Error(Tr::tr("Cannot write %1: %2").arg("PNG", output.errorString()));
}

void exportFolded(const Result& result, const PictureOptions& /*options*/, QIODevice& output)
{
    writeFolded(*result.tree(), output, isTerminal(output));
}

void exportCsv(const Result& result, const PictureOptions& /*options*/, QIODevice& output)
{
    writeFunctionReport(result, rankedFunctions(result), ReportFormat::Csv, output);
}

template <void (*write)(const Result&, QIODevice&)>
void exportBinary(const Result& result, const PictureOptions& /*options*/, QIODevice& output)
{
    refuseTerminal(output);
    write(result, output);
}

} // namespace

std::vector<ExportFormat> exportFormats()
{
    return {
        {"svg", {"svg"}, Tr::tr("SVG picture"), false, writeSvg},
        {"png", {"png"}, Tr::tr("PNG picture"), false, exportPng},
        {"csv", {"csv"}, Tr::tr("Functions as CSV"), false, exportCsv},
        {"folded", {"folded", "collapsed", "txt"}, Tr::tr("Folded stacks"), true, exportFolded},
        {"pprof", {"pb.gz", "pprof"}, Tr::tr("pprof profile"), true, exportBinary<writePprof>},
        {"otlp", {"otlp"}, Tr::tr("OpenTelemetry profile"), true, exportBinary<writeOtlp>},
    };
}

ExportFormat chooseExportFormat(const QString& name, const QString& path)
{
    QStringList names;
    for (const ExportFormat& format : exportFormats()) {
        const auto endsPath
            = [&](const QString& extension) { return path.endsWith('.' + extension, Qt::CaseInsensitive); };
        if (name.isEmpty() ? std::ranges::any_of(format.extensions, endsPath) : name == format.name)
            return format;
        names << format.name;
    }
    throw UsageError(Tr::tr("The format is not known. Give --format with one of: %1.").arg(names.join(", ")));
}

} // namespace emberglass
