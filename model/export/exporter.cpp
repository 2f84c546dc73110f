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

void exportPng(const Result& result, const PictureOptions& options, QIODevice& output)
{
    if (!renderImage(result, options).save(&output, "PNG"))
        throw Error(Tr::tr("Cannot write %1: %2").arg("PNG", output.errorString()));
}

void exportFolded(const Result& result, const PictureOptions& /*options*/, QIODevice& output)
{
    const auto* file = qobject_cast<QFileDevice*>(&output);
    writeFolded(*result.tree(), output, file && isatty(file->handle()));
}

void exportCsv(const Result& result, const PictureOptions& /*options*/, QIODevice& output)
{
    writeFunctionReport(result, rankedFunctions(result), ReportFormat::Csv, output);
}

template <void (*write)(const Result&, QIODevice&)>
void withoutOptions(const Result& result, const PictureOptions& /*options*/, QIODevice& output)
{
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
        {"pprof", {"pb.gz", "pprof"}, Tr::tr("pprof profile"), true, withoutOptions<writePprof>},
        {"otlp", {"otlp"}, Tr::tr("OpenTelemetry profile"), true, withoutOptions<writeOtlp>},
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
