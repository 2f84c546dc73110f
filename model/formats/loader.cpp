#include "formats/loader.h"

#include "base/inputlimits.h"
#include "formats/registry.h"
#include "sources/unpack.h"

#include <QFileInfo>

namespace emberglass {
namespace {

/// Makes any failure of `work` an Error that names the source.
void blaming(const QString& name, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        throw FatalError(Tr::tr("Cannot open %1: %2").arg(name, messageOf(failure)));
    }
}

/// With its final slash.
QString folderSharedBy(const std::vector<Recording>& recordings)
{
    QString shared = recordings.front().origin.name;
    for (const Recording& recording : recordings)
        shared.truncate(std::ranges::mismatch(std::as_const(shared), recording.origin.name).in1 - shared.cbegin());
    return shared.left(shared.lastIndexOf('/') + 1);
}

} // namespace

Loader::Loader(ReadOptions options)
    : m_options(std::move(options))
    , m_context(m_builder, m_options)
{
}

ProfilePtr Loader::load(const Sources& sources)
{
    if (sources.isEmpty())
        throw UsageError(Tr::tr("No file was given."));
    m_filesStarted = 0;
    m_recordings.clear();
    const Known earlier = m_known;
    ProfilePtr profile;
    try {
        m_context.transact([&] {
            for (qsizetype index = 0; index < sources.size(); ++index)
                blaming(sources[index]->name(), [&] { readSource(*sources[index], sources.size() - index - 1); });
            nameOrigins();
            for (Recording& recording : m_recordings)
                m_builder.add(std::move(recording));
            blaming(sources.size() == 1 ? sources[0]->name() : Tr::tr("%1 files together").arg(sources.size()),
                    [&] { profile = m_builder.snapshot(); });
        });
    } catch (...) {
        m_known = earlier;
        throw;
    }
    return profile;
}

void Loader::readSource(const Source& source, size_t laterSources)
{
    auto [files, isGroup] = source.content(companionsOf, m_options.stop);
    // A shell pattern names each file of a group, and each of those stands for all of them.
    const size_t repeats = std::erase_if(files, [&](const InputFile& file) {
        const QString identity = file.diskPath.isEmpty() ? QString() : QFileInfo(file.diskPath).canonicalFilePath();
        const bool isKnown = m_known.diskPaths.contains(identity);
        if (!isKnown && !identity.isEmpty())
            m_known.diskPaths.insert(identity);
        return isKnown;
    });
    if (files.empty() && repeats > 0)
        return;
    m_filesExpected = m_filesStarted + files.size() + laterSources;
    if (isGroup)
        readGroup(std::move(files), 0);
    else
        readFile(files.front(), 0);
}

void Loader::readFile(const InputFile& file, int depth)
{
    startFile();
    const Input stored = file.open();
    const Input input = unpacked(stored, m_options.stop);
    if (!isArchive(input)) {
        readRecording(file.path, [&](ReadContext& context) { return readByContent(input, context); });
        return;
    }
    if (depth >= limits::packingDepth)
        throw FatalError(Tr::tr("It is packed in more than the limit of %1 layers.").arg(limits::packingDepth));
    checkBytesInMemory(input.size());
    Archive archive = readArchive(input, file.path, m_options.stop);
    if (!archive.isWhole && archive.members.empty())
        throw Error(Tr::tr("Its packed data is damaged or truncated."));
    std::erase_if(archive.members,
                  [](const InputFile& member) { return QFileInfo(member.path).fileName().startsWith('.'); });
    if (depth == 0)
        m_outermostArchive = {stored.size(), 0};
    // However the layers are nested, together they may grow only as much as one.
    for (InputFile& member : archive.members) {
        member.open = [this, open = member.open] {
            Input content = unpacked(open(), m_options.stop);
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

/// The content of a folder or an archive.
void Loader::readGroup(std::vector<InputFile> files, int depth)
{
    using Failures = std::vector<std::pair<QString, QString>>;
    const auto attempt = [](const QString& path, Failures& failures, const auto& work) {
        try {
            work();
        } catch (const FatalError&) {
            throw;
        } catch (const Error& failure) {
            failures.emplace_back(path, failure.message());
        }
    };
    const size_t before = m_recordings.size();
    const size_t fileCount = files.size();
    const std::vector<FileGroup> groups = takeFileGroups(files);
    m_filesExpected -= fileCount - files.size() - groups.size();
    Failures ofFiles;
    for (const InputFile& file : files)
        attempt(file.path, ofFiles, [&] { readFile(file, depth); });
    Failures failures; // Those of groups come first: a format that knows its files has the better advice.
    for (const FileGroup& group : groups) {
        startFile();
        attempt(group.path, failures, [&] { readRecording(group.path, group.read); });
    }
    failures.append_range(ofFiles);

    if (m_recordings.size() == before && failures.empty())
        throw Error(Tr::tr("It is empty. Check that the profiler ran, and that it has finished writing."));
    if (m_recordings.size() == before)
        throw Error((failures.size() == 1 ? Tr::tr("%1: %2") : Tr::tr("Nothing in it can be read. %1: %2"))
                        .arg(QFileInfo(failures[0].first).fileName(), failures[0].second));
    for (const auto& [path, reason] : failures)
        m_recordings[before].notices.add(Tr::tr("Another file was left out. %1").arg(reason), path);
}

void Loader::readRecording(const QString& name, const std::function<Recording(ReadContext&)>& read)
{
    m_context.transact([&] { m_recordings.emplace_back(read(m_context)).origin.name = name; });
}

void Loader::startFile()
{
    if (m_filesStarted > limits::files)
        throw FatalError(Tr::tr("It holds more than the limit of %1 files.").arg(limits::files));
    m_context.startFile(m_filesStarted, std::max(m_filesExpected, m_filesStarted + 1));
    ++m_filesStarted;
}

/// Leaves out the folders that all the names of the first load share, and from the public names every folder.
void Loader::nameOrigins()
{
    if (!m_known.sharedFolder)
        m_known.sharedFolder = folderSharedBy(m_recordings);
    const QHash<QString, uint32_t> earlierOrigins = m_known.originsByName;
    for (Recording& recording : m_recordings) {
        Origin& origin = recording.origin;
        if (earlierOrigins.contains(origin.name)) {
            recording.continuedOrigin = earlierOrigins[origin.name];
            continue;
        }
        m_known.originsByName[origin.name] = m_known.originCount++;
        if (origin.name.startsWith(*m_known.sharedFolder))
            origin.name.remove(0, m_known.sharedFolder->size());
        origin.publicName = origin.name.section('/', -1);
        if (const int use = ++m_known.publicNameUses[origin.publicName]; use > 1)
            origin.publicName += QStringLiteral(" (%1)").arg(use);
    }
}

ProfilePtr loadProfile(const Sources& sources, const ReadOptions& options)
{
    return Loader(options).load(sources);
}

QStringList filesBehind(const Sources& sources, const std::stop_token& stop)
{
    QStringList paths;
    for (const SourcePtr& source : sources) {
        for (const InputFile& file : source->content(companionsOf, stop).files)
            paths << file.diskPath;
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace emberglass
