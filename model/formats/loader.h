#pragma once

#include "formats/common/reader.h"

#include <QStringList>

namespace emberglass {

/// Reads files, folders and archives into one profile. `-` is standard input.
///
/// A named file that cannot be read is an Error that names it. Inside a folder or an archive it is only a notice, as
/// long as something else there can be read.
[[nodiscard]] ProfilePtr loadProfile(const QStringList& paths, const ReadOptions& options = {});

/// The same for bytes that have no file, such as pasted text.
[[nodiscard]] ProfilePtr loadProfileFromBytes(std::string_view bytes, const QString& name,
                                              const ReadOptions& options = {});

/// The files on disk that loading `paths` reads.
[[nodiscard]] QStringList filesBehind(const QStringList& paths, const std::stop_token& stop = {});

} // namespace emberglass
