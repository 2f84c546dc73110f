#include "formats/loader.h"

#include "base/inputlimits.h"
#include "formats/registry.h"
#include "formats/tensorflow/tensorflow.h"
#include "sources/unpack.h"

#include <QDir>
#include <QDirIterator>
#include <QMap>
#include <QSet>

namespace emberglass {
namespace {

/// Links to folders are not followed, so a loop of them is harmless. Pipes and devices are passed over.
QStringList filesInFolder(const QString& folder, QDirIterator::IteratorFlags depth, const std::stop_token& stop)
{
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, depth); files.hasNext();) {
        throwIfStopped(stop);
        paths << QDir::cleanPath(files.next());
        if (size_t(paths.size()) > limits::files)
            throw FatalError(Tr::tr("It holds more than the limit of %1 files.").arg(limits::files));
    }
    paths.sort();
    return paths;
}

/// A folder stands for its files. One file of a TensorFlow dump or SavedModel stands for the whole.
QStringList filesOf(const QString& path, const std::stop_token& stop)
{
    const QFileInfo info(path);
    if (path == "-" || !info.exists())
        return {path};
    if (info.isDir() || isSavedModelFile(path))
        return filesInFolder(info.isDir() ? path : info.path(), QDirIterator::Subdirectories, stop);
    if (!isDebugDumpName(path))
        return {path};
    QStringList dump = filesInFolder(info.path(), QDirIterator::NoIteratorFlags, stop);
    dump.removeIf([](const QString& sibling) { return !isDebugDumpName(sibling); });
    return dump;
}

/// Leaves out the folders that all the names share, and from the public names every folder.
void shortenNames(std::vector<Recording>& recordings)
{
    QString shared = recordings.front().origin.name;
    for (const Recording& recording : recordings) {
        const QString& name = recording.origin.name;
        shared.truncate(std::mismatch(shared.cbegin(), shared.cend(), name.begin(), name.end()).first
                        - shared.cbegin());
    }
    QHash<QString, int> uses;
    for (Recording& recording : recordings) {
        Origin& origin = recording.origin;
        origin.name.remove(0, shared.lastIndexOf('/') + 1);
        origin.publicName = origin.name.section('/', -1);
        if (const int use = ++uses[origin.publicName]; use > 1)
            origin.publicName += QStringLiteral(" (%1)").arg(use);
    }
}

QString displayName(const QString& path)
{
    return path == "-" ? Tr::tr("standard input") : path;
}

/// Makes any failure of `work` an Error that names the file.
void blaming(const QString& path, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        throw Error(Tr::tr("Cannot open %1: %2").arg(displayName(path), messageOf(failure)));
    }
}

class Loader {
public:
    explicit Loader(const ReadOptions& options)
        : m_context(m_builder, options)
    {
    }

    void readPath(const QString& path, size_t laterPaths)
    {
        const QStringList paths = filesOf(path, m_context.options.stop);
        std::vector<InputFile> files;
        for (const QString& file : paths) {
            // A shell pattern names each file of a dump, and each of those stands for all of them.
            const QString identity = QFileInfo(file).canonicalFilePath();
            if (!identity.isEmpty() && m_seen.contains(identity))
                continue;
            m_seen.insert(identity);
            files.push_back({file, [this, file] { return Input::open(file, m_context.options.stop); }});
        }
        if (files.empty() && !paths.isEmpty())
            return;
        m_filesExpected = m_filesStarted + files.size() + laterPaths;
        if (paths == QStringList{path} && !isDebugDumpName(path) && !isSavedModelFile(path))
            readFile(files.front(), 0);
        else
            readGroup(std::move(files), 0);
    }

    void readFile(const InputFile& file, int depth)
    {
        startFile();
        const Input stored = file.open();
        const Input input = unpacked(stored, m_context.options.stop);
        if (!isArchive(input)) {
            m_builder.transact([&] { keep(readByContent(input, m_context), file.path); });
            return;
        }
        if (depth >= limits::packingDepth)
            throw FatalError(Tr::tr("It is packed in more than the limit of %1 layers.").arg(limits::packingDepth));
        checkBytesInMemory(input.size());
        Archive archive = readArchive(input, file.path, m_context.options.stop);
        if (!archive.isWhole && archive.members.empty())
            throw Error(Tr::tr("Its packed data is damaged or truncated."));
        std::erase_if(archive.members,
                      [](const InputFile& member) { return QFileInfo(member.path).fileName().startsWith('.'); });
        if (depth == 0)
            m_outermostArchive = {stored.size(), 0};
        // However the layers are nested, together they may grow only as much as one.
        for (InputFile& member : archive.members) {
            member.open = [this, open = member.open] {
                Input content = unpacked(open(), m_context.options.stop);
                checkGrowth(m_outermostArchive.size, m_outermostArchive.yielded += content.size());
                return content;
            };
        }
        m_filesExpected += archive.members.size();
        readGroup(std::move(archive.members), depth + 1);
        if (!archive.isWhole)
            m_recordings.back().notices.add(
                Tr::tr("The archive is damaged or truncated after this file; the rest was left out."));
    }

    /// `path` is for messages.
    ProfilePtr finish(const QString& path)
    {
        shortenNames(m_recordings);
        for (Recording& recording : m_recordings)
            m_builder.add(std::move(recording));
        ProfilePtr profile;
        blaming(path, [&] { profile = m_builder.finish(); });
        return profile;
    }

private:
    void startFile()
    {
        if (m_filesStarted > limits::files)
            throw FatalError(Tr::tr("It holds more than the limit of %1 files.").arg(limits::files));
        m_context.startFile(m_filesStarted, std::max(m_filesExpected, m_filesStarted + 1));
        ++m_filesStarted;
    }

    void keep(Recording recording, const QString& path)
    {
        recording.origin.name = displayName(path);
        m_recordings.push_back(std::move(recording));
    }

    /// The content of a folder or an archive.
    void readGroup(std::vector<InputFile> files, int depth)
    {
        std::vector<std::pair<QString, QString>> failures;
        for (const QString& model : reduceSavedModels(files))
            failures.emplace_back(model, savedModelAdvice());
        const size_t before = m_recordings.size();
        const auto attempt = [&](const QString& path, const auto& work) {
            try {
                work();
            } catch (const FatalError&) {
                throw;
            } catch (const Error& failure) {
                failures.emplace_back(path, failure.message());
            }
        };
        QMap<QString, std::vector<InputFile>> dumps;
        for (const InputFile& file : files) {
            if (isDebugDumpName(file.path))
                dumps[QFileInfo(file.path).path()].push_back(file);
            else
                attempt(file.path, [&] { readFile(file, depth); });
        }
        for (auto dump = dumps.begin(); dump != dumps.end(); ++dump) {
            m_filesExpected -= dump->size() - 1;
            startFile();
            const QString folder = dump.key() == "." ? QDir::current().dirName() : dump.key();
            attempt(folder, [&] { m_builder.transact([&] { keep(readDebugDump(*dump, m_context), folder); }); });
        }

        if (m_recordings.size() == before && failures.empty())
            throw Error(Tr::tr("It is empty. Check that the profiler ran, and that it has finished writing."));
        if (m_recordings.size() == before)
            throw Error((failures.size() == 1 ? Tr::tr("%1: %2") : Tr::tr("Nothing in it can be read. %1: %2"))
                            .arg(QFileInfo(failures[0].first).fileName(), failures[0].second));
        for (const auto& [path, reason] : failures)
            m_recordings[before].notices.add(Tr::tr("Another file was left out. %1").arg(reason), path);
    }

    ProfileBuilder m_builder;
    ReadContext m_context;
    std::vector<Recording> m_recordings;
    QSet<QString> m_seen;
    size_t m_filesStarted = 0;
    size_t m_filesExpected = 0;
    struct {
        uint64_t size = 0;
        uint64_t yielded = 0;
    } m_outermostArchive;
};

} // namespace

ProfilePtr loadProfile(const QStringList& paths, const ReadOptions& options)
{
    if (paths.isEmpty())
        throw UsageError(Tr::tr("No file was given."));
    Loader loader(options);
    for (qsizetype i = 0; i < paths.size(); ++i)
        blaming(paths[i], [&] { loader.readPath(paths[i], paths.size() - i - 1); });
    return loader.finish(paths.size() == 1 ? paths[0] : Tr::tr("%1 files together").arg(paths.size()));
}

ProfilePtr loadProfileFromBytes(std::string_view bytes, const QString& name, const ReadOptions& options)
{
    Loader loader(options);
    blaming(name, [&] { loader.readFile({name, [&] { return Input(bytes); }}, 0); });
    return loader.finish(name);
}

QStringList filesBehind(const QStringList& paths, const std::stop_token& stop)
{
    QStringList files;
    for (const QString& path : paths)
        files += filesOf(path, stop);
    return files;
}

} // namespace emberglass
