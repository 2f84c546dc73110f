#include "symbols/binaryfinder.h"

#include "base/error.h"
#include "symbols/folderscan.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QtEndian>

#include <boost/crc.hpp>

namespace emberglass {
namespace {

/// `htlhash`: half of the SHA-256 of the file's first 4 KiB, its last 4 KiB, and its length in big-endian.
std::string headTailLengthHash(const QString& path)
{
    constexpr qint64 endBytes = 4096;
    constexpr qsizetype hashBytes = 16;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QByteArray hashed = file.read(endBytes);
    file.seek(std::max(qint64(0), file.size() - endBytes));
    hashed += file.read(endBytes);
    const auto length = qToBigEndian(quint64(file.size()));
    hashed.append(reinterpret_cast<const char*>(&length), sizeof length);
    return QCryptographicHash::hash(hashed, QCryptographicHash::Sha256).left(hashBytes).toHex().toStdString();
}

uint32_t debugFileChecksum(const QString& path, const std::stop_token& stop)
{
    constexpr qint64 pieceBytes = 1 << 20;
    QFile file(path);
    boost::crc_32_type crc;
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    for (QByteArray piece; !(piece = file.read(pieceBytes)).isEmpty(); throwIfStopped(stop))
        crc.process_bytes(piece.constData(), piece.size());
    return crc.checksum();
}

bool isNamesake(const QString& path, const BinaryIdentity& wanted)
{
    const QString name = QFileInfo(path).fileName();
    const QString wantedName = QFileInfo(wanted.path).fileName();
    return !wantedName.isEmpty() && (name == wantedName || name == wantedName + ".debug");
}

void addToMatch(BinaryMatch& match, const BinaryInfo& binary)
{
    const auto richness = [](const BinaryInfo& info) { return std::pair(info.hasDwarf, info.hasSymbolTable); };
    if (!match.layout || (binary.hasCode && !match.layout->hasCode))
        match.layout = &binary;
    if (!match.symbols || richness(binary) > richness(*match.symbols))
        match.symbols = &binary;
}

} // namespace

QStringList systemSymbolFolders()
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    QStringList folders = {"/usr/lib/debug", QDir::homePath() + "/.debug", cache + "/debuginfod_client"};
    folders << "/usr/bin" << "/usr/sbin" << "/usr/lib" << "/usr/lib64" << "/usr/local/bin" << "/usr/local/lib";
    for (const QFileInfo& architecture : QDir("/usr/lib").entryInfoList({"*-linux-*"}, QDir::Dirs))
        folders << architecture.filePath();
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return folders;
}

BinaryIdentity BinaryIdentity::of(const Mapping& mapping, const TextTable& strings)
{
    const auto lowered = [&](StringId id) { return toQString(strings[id]).toLower().toStdString(); };
    BinaryIdentity identity = {toQString(strings[mapping.fileName]), lowered(mapping.buildId)};
    if (const QLatin1String mark(" (deleted)"); identity.path.endsWith(mark))
        identity.path.chop(mark.size());
    for (const auto& [keyId, value] : mapping.attributes) {
        const std::string_view key = strings[keyId];
        if (key == "process.executable.build_id.gnu" && value)
            identity.buildId = lowered(value);
        else if (key == "process.executable.build_id.htlhash" || key == "process.executable.build_id.profiling")
            identity.hash = lowered(value);
    }
    return identity;
}

BinaryFinder::BinaryFinder(const SymbolSources& sources, Notices& notices, std::stop_token stop)
    : m_chosenFiles(sources.chosenFiles)
    , m_files(sources.chosenFiles)
    , m_notices(notices)
    , m_stop(std::move(stop))
{
    for (const QString& path : sources.paths)
        (QFileInfo(path).isDir() ? m_folders : m_files) << QDir::cleanPath(path);
}

BinaryMatch BinaryFinder::find(BinaryIdentity wanted)
{
    BinaryMatch match;
    if (wanted.hasId()) {
        search(wanted, match);
    } else {
        for (const QString& path : m_chosenFiles) {
            const BinaryInfo* binary = isNamesake(path, wanted) ? inspect(path) : nullptr;
            if (binary && (!match.layout || match.layout->buildId == binary->buildId))
                addToMatch(match, *binary);
        }
    }
    if (!match.layout) {
        reportNamesake(wanted);
        return match;
    }
    followDebugLink(match);
    // A binary that was matched by hash or name may have a build id, which leads to its other half.
    if (!match.layout->buildId.empty() && match.layout->buildId != wanted.buildId) {
        wanted.buildId = match.layout->buildId;
        search(wanted, match);
    }
    return match;
}

const BinaryInfo* BinaryFinder::inspect(const QString& path)
{
    throwIfStopped(m_stop);
    const auto [entry, isNew] = m_binaries.try_emplace(path);
    if (isNew)
        entry->second = inspectBinary(path);
    return entry->second ? &*entry->second : nullptr;
}

bool BinaryFinder::fits(const BinaryInfo& binary, const BinaryIdentity& wanted)
{
    if (!wanted.buildId.empty() && binary.buildId == wanted.buildId)
        return true;
    // Early versions of the eBPF profiler wrote the hash as the build id.
    constexpr size_t hashDigits = 32;
    const std::string& hash = wanted.buildId.empty() ? wanted.hash : wanted.buildId;
    if (hash.size() != hashDigits)
        return false;
    return cached(m_hashes, binary.path, [&] { return headTailLengthHash(binary.path); }) == hash;
}

QStringList BinaryFinder::likelyPaths(const BinaryIdentity& wanted) const
{
    QStringList paths = m_files;
    const QString id = toQString(wanted.buildId);
    const QString name = QFileInfo(wanted.path).fileName();
    const QString ownPath = QDir::cleanPath('/' + wanted.path);
    if (!m_folders.isEmpty() && wanted.path.startsWith('/'))
        paths << ownPath;
    for (const QString& folder : m_folders) {
        if (!id.isEmpty() && QByteArray::fromHex(id.toLatin1()).toHex() == id) {
            // The layouts of distributions, of perf's cache, and of what debuginfod's client has fetched before.
            const QString byId = folder + "/.build-id/" + id.left(2) + '/' + id.mid(2);
            paths << byId + ".debug" << byId << byId + "/debug" << byId + "/elf";
            paths << folder + '/' + id + "/debuginfo" << folder + '/' + id + "/executable";
        }
        for (const QString& path : {folder + '/' + name, folder + ownPath})
            paths << path << path + ".debug";
    }
    return paths;
}

const QStringList& BinaryFinder::scannedPaths()
{
    if (m_scanned)
        return *m_scanned;
    m_scanned.emplace();
    const QStringList systemFolders = systemSymbolFolders();
    const auto keepBinary = [this](const QString& path) {
        if (!path.endsWith(".o") && isBinaryFile(path))
            m_scanned->append(path);
    };
    for (const QString& folder : m_folders) {
        if (!systemFolders.contains(folder) && !scanFolder(folder, m_stop, keepBinary))
            m_notices.add(
                Tr::tr("%1 holds too many files, so only a part of it was searched for symbols.").arg(folder));
    }
    return *m_scanned;
}

void BinaryFinder::search(const BinaryIdentity& wanted, BinaryMatch& match)
{
    const auto consider = [&](const QStringList& paths) {
        for (const QString& path : paths) {
            if (const BinaryInfo* binary = inspect(path); binary && fits(*binary, wanted))
                addToMatch(match, *binary);
        }
    };
    consider(likelyPaths(wanted));
    if (!match.symbols || !match.symbols->hasDwarf)
        consider(scannedPaths());
}

void BinaryFinder::followDebugLink(BinaryMatch& match)
{
    const BinaryInfo& binary = *match.layout;
    if (match.symbols->hasDwarf || binary.debugLink.isEmpty())
        return;
    const QString home = QFileInfo(binary.path).absolutePath();
    QStringList paths = {home + '/' + binary.debugLink, home + "/.debug/" + binary.debugLink};
    for (const QString& folder : m_folders)
        paths << folder + '/' + binary.debugLink << folder + home + '/' + binary.debugLink;
    paths << (m_files + scannedPaths()).filter(binary.debugLink);
    for (const QString& path : paths) {
        const BinaryInfo* debug = inspect(path);
        if (!debug || debug->buildId != binary.buildId)
            continue;
        if (!binary.buildId.empty() || debugFileChecksum(path, m_stop) == binary.debugLinkChecksum)
            addToMatch(match, *debug);
    }
}

void BinaryFinder::reportNamesake(const BinaryIdentity& wanted)
{
    if (!wanted.hasId())
        return;
    const QStringList paths = likelyPaths(wanted) + scannedPaths();
    const auto namesake
        = std::ranges::find_if(paths, [&](const QString& path) { return isNamesake(path, wanted) && inspect(path); });
    if (namesake != paths.end()) {
        m_notices.add(Tr::tr("%1 was not used for symbols, as it is another build: the profile's has the id %2.")
                          .arg(*namesake, toQString(wanted.buildId.empty() ? wanted.hash : wanted.buildId)));
    }
}

} // namespace emberglass
