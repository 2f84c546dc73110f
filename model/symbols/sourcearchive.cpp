#include "symbols/sourcearchive.h"

#include "base/error.h"
#include "base/inputlimits.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

namespace emberglass {
namespace {

/// Counts what comes out, since the size that a member states may be untrue. It stops just past the limit.
std::optional<QByteArray> readCurrentMember(archive* reader)
{
    QByteArray bytes;
    std::array<char, 16 << 10> piece = {};
    while (bytes.size() <= limits::sourceFileBytes) {
        const la_ssize_t count = archive_read_data(reader, piece.data(), piece.size());
        if (count <= 0)
            return count == 0 ? std::optional(bytes) : std::nullopt;
        bytes.append(piece.data(), count);
    }
    return bytes;
}

} // namespace

bool isSourceArchiveName(const QString& path)
{
    return path.endsWith(".jar", Qt::CaseInsensitive) || path.endsWith(".zip", Qt::CaseInsensitive);
}

std::optional<QByteArray> readArchivedSource(const QString& archivePath, const QString& member,
                                             const std::stop_token& stop)
{
    constexpr size_t blockBytes = 4096;
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(reader.get());
    if (!QFileInfo(archivePath).isFile()
        || archive_read_open_filename(reader.get(), QFile::encodeName(archivePath).constData(), blockBytes)
            != ARCHIVE_OK)
        return {};
    const QString ending = '/' + member;
    archive_entry* entry = nullptr;
    for (int status = 0;
         (status = archive_read_next_header(reader.get(), &entry)) == ARCHIVE_OK || status == ARCHIVE_WARN;) {
        throwIfStopped(stop);
        const QString path = '/' + QString::fromUtf8(archive_entry_pathname(entry));
        if (archive_entry_filetype(entry) == AE_IFREG && path.endsWith(ending))
            return readCurrentMember(reader.get());
    }
    return {};
}

int javaVersionOf(const QString& jvm)
{
    // Up to Java 8, HotSpot had numbers of its own: 25.161-b12 is 8, and 24.60-b09 is 7.
    static const QRegularExpression own(QStringLiteral(R"(\b(2[45])\.\d+-b\d+)"));
    static const QRegularExpression java(
        QStringLiteral(R"((?:\b1\.([678])\.0|(?<![\w.])(\d+)(?:\.\d+)*(?:-\w+)?[+"]))"));
    constexpr int hotSpotLead = 17;
    if (const QRegularExpressionMatch match = java.match(jvm); match.hasMatch())
        return (match.captured(1) + match.captured(2)).toInt();
    return std::max(0, own.match(jvm).captured(1).toInt() - hotSpotLead);
}

QStringList jdkSourceArchives(int version)
{
    QStringList homes = {qEnvironmentVariable("JAVA_HOME")};
    if (const QString java = QStandardPaths::findExecutable("java"); !java.isEmpty())
        homes << QFileInfo(java).canonicalFilePath().section('/', 0, -3);
    if (version != 0) {
        for (const QFileInfo& home : QDir("/usr/lib/jvm").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            homes << home.filePath();
    }
    homes.removeAll(QString());

    QStringList archives;
    for (const QString& home : homes) {
        QFile release(home + "/release");
        const QString facts = release.open(QIODevice::ReadOnly) ? QString::fromUtf8(release.readAll()) : QString();
        if (const int own = javaVersionOf(facts.section("JAVA_VERSION=", 1).section('\n', 0, 0));
            version != 0 && own != 0 && own != version)
            continue;
        for (const char* place : {"/lib/src.zip", "/src.zip"}) {
            if (const QFileInfo file(home + place); file.isFile())
                archives << file.canonicalFilePath();
        }
    }
    archives.removeDuplicates();
    return archives;
}

} // namespace emberglass
