#include "formats/common/wire.h"
#include "formats/tensorflow/dumpreader.h"
#include "formats/tensorflow/records.h"
#include "formats/tensorflow/tensorflow.h"
#include "sources/unpack.h"

#include <QDir>
#include <QRegularExpression>

namespace emberglass {
namespace tensorflow {
namespace {

/// The parts of `tfdbg_events.<seconds>.<host>.<suffix>`.
struct DumpFileName {
    QString whole;
    QString set;
    QString host;
    qsizetype stage = 0; ///< A file refers only to those of earlier stages.

    static std::optional<DumpFileName> of(const QString& path)
    {
        static const QStringList suffixes
            = {"metadata", "source_files", "stack_frames", "graphs", "execution", "graph_execution_traces"};
        static const QRegularExpression pattern(R"(^tfdbg_events\.(\d+\.(.*))\.()" + suffixes.join('|')
                                                + R"()(?:\.(?:gz|zst|zstd|lz4))?$)");
        const QString name = path.mid(path.lastIndexOf('/') + 1);
        const QRegularExpressionMatch match
            = name.startsWith("tfdbg_events.") ? pattern.match(name) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return {};
        return DumpFileName{name, match.captured(1), match.captured(2), suffixes.indexOf(match.captured(3))};
    }
};

bool isDumpName(const QString& path)
{
    return DumpFileName::of(path).has_value();
}

} // namespace
} // namespace tensorflow

std::optional<Companions> companionsInDebugDump(const QString& path)
{
    return tensorflow::isDumpName(path) ? std::optional(Companions{.accepts = tensorflow::isDumpName}) : std::nullopt;
}

std::vector<FileGroup> takeDebugDumps(std::vector<InputFile>& files)
{
    std::map<QString, std::vector<InputFile>> byFolder;
    std::erase_if(files, [&](const InputFile& file) {
        const bool isOfDump = tensorflow::isDumpName(file.path);
        if (isOfDump)
            byFolder[QFileInfo(file.path).path()].push_back(file);
        return isOfDump;
    });
    std::vector<FileGroup> dumps;
    dumps.reserve(byFolder.size());
    for (const auto& [folder, members] : byFolder) {
        dumps.push_back({folder == "." ? QDir::current().dirName() : folder,
                         [members](ReadContext& context) { return readDebugDump(members, context); }});
    }
    return dumps;
}

Recording readDebugDump(const std::vector<InputFile>& files, ReadContext& context)
{
    using namespace tensorflow;
    struct NamedFile {
        DumpFileName name;
        const InputFile* file;
    };
    std::vector<NamedFile> ordered;
    for (const InputFile& file : files) {
        if (std::optional<DumpFileName> name = DumpFileName::of(file.path))
            ordered.push_back({std::move(*name), &file});
    }
    std::ranges::sort(ordered, {}, [](const NamedFile& entry) {
        return std::tie(entry.name.stage, entry.name.set, entry.name.whole);
    });
    // A packed copy beside its original would count twice.
    const auto copies = std::ranges::unique(
        ordered, {}, [](const NamedFile& entry) { return std::tie(entry.name.stage, entry.name.set); });
    ordered.erase(copies.begin(), copies.end());

    // Files are opened one at a time, since a large cluster leaves more than a process may hold open.
    for (const NamedFile& entry : ordered)
        context.expect(entry.file->open().size());
    DumpReader reader(context);
    std::map<QString, FileSet> sets;
    for (const auto& [name, file] : ordered) {
        FileSet& set = sets[name.set];
        set.host = context.builder.string(name.host.toStdString());
        const Input stored = file->open();
        const Input input = unpacked(stored, context.options.stop);
        context.expect(input.size() - std::min(input.size(), stored.size()));
        reader.readFile(input, name.whole, set);
    }
    return reader.finish();
}

bool isDebugDumpFile(const Head& head)
{
    using namespace tensorflow;
    const std::optional<uint64_t> length = RecordStream::checkedLength(head.bytes);
    if (!length)
        return false;
    const std::optional<wire::Glimpse> event
        = wire::glimpse(head.bytes.substr(RecordStream::headerSize, *length), true);
    // Data sets are TFRecord too, and so are TensorBoard's logs, which also start with a time.
    return event && event->fields.size() == 2 && event->fields[0].type == wire::Type::fixed64
        && event->fields[1].hasBytes() && event->fields[1].number <= schema::Event::greatest
        && !event->fields[1].bytes.starts_with("brain.Event");
}

Recording readLoneDebugDumpFile(const Input& input, ReadContext& context)
{
    tensorflow::DumpReader reader(context);
    tensorflow::FileSet set;
    reader.readFile(input, {}, set);
    Recording recording = reader.finish();
    recording.notices.add(Tr::tr("This is one file of a TensorFlow debug dump, and its stacks are in the others. Open "
                                 "their folder, with the files under their original names."));
    return recording;
}

} // namespace emberglass
