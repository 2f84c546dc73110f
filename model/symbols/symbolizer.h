#pragma once

#include "profile/profile.h"

#include <QStringList>

#include <stop_token>

namespace emberglass {

/// Where to look for binaries and debug files. One whose id differs from the mapping's is never used.
struct SymbolSources {
    QStringList paths = {}; ///< Folders or files, matched by GNU build id or else by OpenTelemetry's `htlhash`.
    QStringList chosenFiles = {}; ///< The user pointed at these, so they also match a mapping with no id, by name.
};

/// Gives names, files, lines and inlined frames to the locations that have only an address. The result shares the
/// stacks and events of `profile`, and is `profile` itself if nothing changed. Reads local files only. Throws
/// Cancelled.
[[nodiscard]] ProfilePtr symbolize(const ProfilePtr& profile, const SymbolSources& sources, std::stop_token stop = {});

[[nodiscard]] size_t countUnnamedLocations(const Profile& profile);

/// Where this system keeps binaries and debug files. They are looked up by id and name, and never scanned.
[[nodiscard]] QStringList systemSymbolFolders();

/// Whether `path` is a regular file that starts as ELF does.
[[nodiscard]] bool isBinaryFile(const QString& path);

} // namespace emberglass
