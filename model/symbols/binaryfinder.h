#pragma once

#include "symbols/binary.h"
#include "symbols/symbolizer.h"

#include <map>

namespace emberglass {

/// What a mapping says of its binary.
struct BinaryIdentity {
    QString path;
    std::string buildId = {}; ///< GNU's, in lower case.
    std::string hash = {}; ///< OpenTelemetry's `htlhash`, in lower case.

    [[nodiscard]] static BinaryIdentity of(const Mapping& mapping, const TextTable& strings);
    [[nodiscard]] bool hasId() const { return !buildId.empty() || !hash.empty(); }
    bool operator<(const BinaryIdentity& other) const
    {
        return std::tie(path, buildId, hash) < std::tie(other.path, other.buildId, other.hash);
    }
};

/// The best that was found of one binary: itself and its split debug file, or one of them twice.
struct BinaryMatch {
    const BinaryInfo* layout = nullptr;
    const BinaryInfo* symbols = nullptr;
};

/// Looks for binaries where their ids and names lead, and scans the folders only for those that are still missing.
class BinaryFinder {
public:
    BinaryFinder(const SymbolSources& sources, Notices& notices, std::stop_token stop);

    /// Null pointers if nothing fits. The others live as long as the finder.
    [[nodiscard]] BinaryMatch find(BinaryIdentity wanted);

private:
    [[nodiscard]] const BinaryInfo* inspect(const QString& path);
    [[nodiscard]] bool fits(const BinaryInfo& binary, const BinaryIdentity& wanted);
    [[nodiscard]] QStringList likelyPaths(const BinaryIdentity& wanted) const;
    [[nodiscard]] const QStringList& scannedPaths();
    void search(const BinaryIdentity& wanted, BinaryMatch& match);
    void followDebugLink(BinaryMatch& match);
    void reportNamesake(const BinaryIdentity& wanted);

    QStringList m_chosenFiles;
    QStringList m_files;
    QStringList m_folders;
    Notices& m_notices;
    std::stop_token m_stop;
    std::optional<QStringList> m_scanned;
    std::map<QString, std::optional<BinaryInfo>> m_binaries;
    std::map<QString, std::string> m_hashes;
};

} // namespace emberglass
