#include "symbols/sourcefinder.h"

#include "base/error.h"
#include "base/inputlimits.h"
#include "base/units.h"
#include "symbols/folderscan.h"
#include "symbols/sourcearchive.h"
#include "symbols/sourcenames.h"

#include <QDir>
#include <QProcess>
#include <QStringDecoder>

namespace emberglass {
namespace {

/// The names in a path of any system, without those that could lead out of a folder.
QStringList pathParts(QString path)
{
    QStringList parts = QDir::cleanPath(path.replace('\\', '/')).split('/', Qt::SkipEmptyParts);
    parts.remove(0, parts.lastIndexOf("..") + 1);
    return parts;
}

qsizetype sharedEndLength(const QStringList& one, const QStringList& other)
{
    return std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
}

SourceText tooLarge(const QString& name)
{
    const QString limit = formatQuantity(double(limits::sourceFileBytes), units::bytes);
    return {.text = {},
            .origin = Tr::tr("%1 is larger than the limit of %2").arg(name, limit),
            .withheld = SourceText::Withheld::TooLarge};
}

std::optional<SourceText> decodedSource(const QByteArray& bytes, const QString& origin, const QString& diskPath = {})
{
    if (bytes.size() > limits::sourceFileBytes)
        return tooLarge(origin);
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        text = QString::fromLatin1(bytes);
    if (text.contains(QChar::Null))
        return {};
    return SourceText{text.replace("\r\n", "\n"), origin, diskPath};
}

std::optional<SourceText> embeddedSource(const Profile& profile, StringId host, StringId path)
{
    const TextTable& strings = profile.code.strings;
    for (const EmbeddedSource& source : profile.sources) {
        if (source.text && strings[source.host] == strings[host] && strings[source.path] == strings[path]) {
            return SourceText{toQString(*source.text),
                              Tr::tr("%1, embedded in the profile")
                                  .arg(toQString(strings[host]) + (host ? ":" : "") + toQString(strings[path]))};
        }
    }
    return {};
}

/// Nothing unless it is a regular file of text.
std::optional<SourceText> readSourceFile(const QString& path)
{
    // Files under /proc claim to be empty, and reading some of them never ends.
    const QFileInfo status(path);
    if (!status.isFile() || status.size() == 0)
        return {};
    if (status.size() > limits::sourceFileBytes)
        return tooLarge(QDir::toNativeSeparators(status.absoluteFilePath()));
    QFile file(status.absoluteFilePath());
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QString origin = Tr::tr("From %1").arg(QDir::toNativeSeparators(file.fileName()));
    return decodedSource(file.read(status.size()), origin, file.fileName());
}

/// Looks for one recorded path in the user's folders and archives.
class SourceSearch {
public:
    SourceSearch(const QString& recordedPath, const QStringList& places, int javaVersion, std::stop_token stop)
        : m_parts(pathParts(recordedPath))
        , m_isJava(QDir::isRelativePath(recordedPath)
                   && QStringList{"java", "kt", "scala", "groovy", "clj"}.contains(QFileInfo(recordedPath).suffix()))
        , m_javaVersion(javaVersion)
        , m_stop(std::move(stop))
    {
        for (const QString& place : places)
            (QFileInfo(place).isDir() ? m_folders : m_archives) << place;
    }

    std::optional<SourceText> run()
    {
        if (m_parts.isEmpty())
            return {};
        // A Java path is its package, and a class of that name in another package is another class.
        const qsizetype convincing = m_isJava ? m_parts.size() : std::min(m_parts.size(), qsizetype(2));
        if (auto source = directlyUnderFolders(convincing))
            return source;
        scan();
        if (auto source = bestNamesake(convincing))
            return source;
        if (auto source = m_isJava ? fromArchives() : std::nullopt)
            return source;
        if (auto source = directlyUnderFolders(1))
            return source;
        // With nothing but the name to go by, a choice among several would be a guess.
        return !m_isJava && m_namesakes.size() == 1 ? readSourceFile(m_namesakes.front()) : std::nullopt;
    }

private:
    [[nodiscard]] std::optional<SourceText> directlyUnderFolders(qsizetype fewestParts) const
    {
        constexpr qsizetype mostParts = 64;
        for (qsizetype count = std::min(m_parts.size(), mostParts); count >= fewestParts; --count) {
            throwIfStopped(m_stop);
            for (const QString& folder : m_folders) {
                if (auto source = readSourceFile(folder + '/' + m_parts.last(count).join('/')))
                    return source;
            }
        }
        return {};
    }

    void scan()
    {
        const QString ending = '/' + m_parts.last();
        for (const QString& folder : m_folders) {
            scanFolder(folder, m_stop, [&](const QString& path) {
                if (path.endsWith(ending))
                    m_namesakes << path;
                else if (isSourceArchiveName(path))
                    m_archives << path;
            });
        }
        m_namesakes.removeDuplicates();
    }

    [[nodiscard]] std::optional<SourceText> bestNamesake(qsizetype fewestParts) const
    {
        const auto shared = [this](const QString& path) { return sharedEndLength(m_parts, pathParts(path)); };
        const auto best = std::ranges::max_element(m_namesakes, {}, shared);
        return best != m_namesakes.end() && shared(*best) >= fewestParts ? readSourceFile(*best) : std::nullopt;
    }

    [[nodiscard]] std::optional<SourceText> fromArchives() const
    {
        // Most jars hold only classes, so those that are named as sources go first.
        QStringList archives = m_archives + jdkSourceArchives(m_javaVersion);
        std::stable_partition(archives.begin(), archives.end(), [](const QString& path) {
            const QString name = QFileInfo(path).fileName();
            return name.contains("source") || name.contains("src");
        });
        const QString member = m_parts.join('/');
        for (const QString& path : archives) {
            const QString origin = m_javaVersion == 0 && !m_archives.contains(path)
                ? Tr::tr("The recorded JDK is unknown, so lines may differ: %1 in %2")
                : Tr::tr("From %1 in %2");
            if (const auto bytes = readArchivedSource(path, member, m_stop))
                return decodedSource(*bytes, origin.arg(member, QDir::toNativeSeparators(path)));
        }
        return {};
    }

    QStringList m_parts;
    bool m_isJava;
    int m_javaVersion;
    std::stop_token m_stop;
    QStringList m_folders;
    QStringList m_archives;
    QStringList m_namesakes;
};

} // namespace

std::optional<SourceText> findSource(const Profile& profile, StringId host, StringId path, const SourcePlaces& places,
                                     std::stop_token stop)
{
    if (path == 0)
        return {};
    if (auto source = embeddedSource(profile, host, path))
        return SourceText{source->text, source->origin, {}, true};
    const QString recordedPath = toQString(profile.code.strings[path]);
    if (auto source = readSourceFile(places.locatedFiles.value(recordedPath).toString()))
        return source;
    // Windows would ask another machine for `//name/…`, and Qt reads `:…` from the program's own resources.
    const bool isLocal = !QString(recordedPath).replace('\\', '/').startsWith("//") && !recordedPath.startsWith(':');
    std::optional<SourceText> source = isLocal ? readSourceFile(recordedPath) : std::nullopt;
    const int javaVersion = profile.origins.empty() ? 0 : javaVersionOf(profile.origins.front().producer);
    if (!source)
        source = SourceSearch(recordedPath, places.folders, javaVersion, std::move(stop)).run();
    // By where it leads, since a link that came with a profile can have any name.
    const QString real = source && !places.allowsAnyName ? QFileInfo(source->diskPath).canonicalFilePath() : QString();
    if (real.isEmpty() || isNamedAsSource(real))
        return source;
    return SourceText{
        .text = {},
        .origin = Tr::tr("The profile names %1, which may not be source code").arg(QDir::toNativeSeparators(real)),
        .withheld = SourceText::Withheld::NotNamedAsSource};
}

QString sourceRootFor(const QString& recordedPath, const QString& locatedFile)
{
    QString root = QDir::cleanPath(QFileInfo(locatedFile).absoluteFilePath());
    if (isSourceArchiveName(root))
        return root;
    const qsizetype shared = sharedEndLength(pathParts(recordedPath), pathParts(root));
    for (qsizetype step = 0; step < std::max(shared, qsizetype(1)); ++step)
        root = QFileInfo(root).path();
    return root;
}

QStringList editorCommand(const QString& commandTemplate, const QString& file, int line)
{
    QStringList words = QProcess::splitCommand(commandTemplate);
    if (words.isEmpty() || words.front().contains("%f"))
        return {};
    if (!commandTemplate.contains("%f"))
        words << "%f";
    // An absolute path cannot start with `-` or `+`. It goes in last, so that a `%l` in it stays as it is.
    const QString path = QDir::toNativeSeparators(QFileInfo(file).absoluteFilePath());
    for (QString& word : words)
        word.replace("%l", QString::number(std::max(line, 1))).replace("%f", path);
    return words;
}

} // namespace emberglass
