#include "export/exporter.h"

#include "base/error.h"
#include "export/foldedwriter.h"
#include "export/functionreport.h"
#include "export/otlpwriter.h"
#include "export/pprofwriter.h"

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

void exportPng(const Result& result, const ExportOptions& options, QIODevice& output)
{
    refuseTerminal(output);
    if (!renderImage(result, options).save(&output, "PNG"))
        throw Error(Tr::tr("Cannot write %1: %2").arg("PNG", output.errorString()));
}

void exportFolded(const Result& result, const ExportOptions& /*options*/, QIODevice& output)
{
    writeFolded(*result.tree(), output, isTerminal(output));
}

template <ReportFormat format>
void exportReport(const Result& result, const ExportOptions& options, QIODevice& output)
{
    output.write(functionReport(result, {format}, options.stop).toUtf8());
}

template <void (*write)(const Result&, const ExportOptions&, QIODevice&)>
void exportBinary(const Result& result, const ExportOptions& options, QIODevice& output)
{
    refuseTerminal(output);
    write(result, options, output);
}

} // namespace

std::vector<ExportFormat> exportFormats()
{
    using enum ExportFormat::Content;
    return {
        {"svg", {"svg"}, Tr::tr("SVG picture"), Picture, writeSvg},
        {"png", {"png"}, Tr::tr("PNG picture"), Picture, exportPng},
        {"csv", {"csv"}, Tr::tr("Functions as CSV"), Picture, exportReport<ReportFormat::Csv>},
        {"markdown", {"md"}, Tr::tr("Summary as Markdown"), Picture, exportReport<ReportFormat::Markdown>},
        {"folded", {"folded", "collapsed", "txt"}, Tr::tr("Folded stacks"), Stacks, exportFolded},
        {"pprof", {"pb.gz", "pprof"}, Tr::tr("pprof profile"), Events, exportBinary<writePprof>},
        {"otlp", {"otlp"}, Tr::tr("OpenTelemetry profile"), Events, exportBinary<writeOtlp>},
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

Query queryForExport(Query query, const ExportFormat& format, StatedShape stated)
{
    if (format.content == ExportFormat::Content::Picture)
        return query;
    View& view = query.view;
    view.shape.showsHidden |= !stated.hidden;
    // Two runs match only without their hashes and lambda numbers.
    view.shape.usesRecordedNames |= !stated.names && !(view.baseline && query.baselineProfile);
    query.keepsEveryReading = true;
    // A measure that is named gives the file's own signed numbers. Sides that a label marks are kept by that label.
    const EventType& type = resolveType(*query.profile, view.choice);
    const std::optional<size_t> column = resolveMeasure(type, view.choice.measure).column;
    const std::optional<size_t> before = column ? type.findAttribute(type.attributes[*column].before) : std::nullopt;
    const bool keepsBothAsEvents = format.content == ExportFormat::Content::Events
        && (std::string_view(format.name) == "otlp" || (before && !type.attributes[*before].meaning.source.empty()));
    query.splitsDifferences = view.choice.measure.empty() && !keepsBothAsEvents;
    return query;
}

QString describeOmissions(const Result& result, const ExportFormat& format, const ExportOptions& options,
                          const QString& advice)
{
    if (format.content != ExportFormat::Content::Events || options.withPrivate)
        return {};
    QStringList keys;
    bool hasFolders = false;
    for (const auto& side : result.sides) {
        for (const Attribute& attribute : side->type->attributes) {
            if (attribute.isPrivate && !attribute.isOfEnclosing)
                keys << toQString(attribute.key);
        }
        hasFolders |= side->type->findAttribute(AttributeRole::File) && side->profile->hasFoldersInNames();
    }
    keys.removeDuplicates();
    QStringList sentences = {describeOmissions(keys), keys.isEmpty() ? QString() : advice,
                             hasFolders ? Tr::tr("The folders of the input files were left out.") : QString()};
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString describeOmissions(const QStringList& keys)
{
    constexpr qsizetype mostNamed = 8;
    return keys.isEmpty()
        ? QString()
        : Tr::tr("Left out as private: %1.").arg(andMore(keys.mid(0, mostNamed).join(", "), keys.size() - mostNamed));
}

} // namespace emberglass
