#pragma once

#include <QStringList>

#include <optional>
#include <stop_token>

namespace emberglass {

[[nodiscard]] bool isSourceArchiveName(const QString& path);

/// The member of a jar or zip whose path ends with the whole of `member`, unless it is too large to be source.
[[nodiscard]] std::optional<QByteArray> readArchivedSource(const QString& archivePath, const QString& member,
                                                           const std::stop_token& stop);

/// The src.zip of each installed JDK, those of JAVA_HOME and of the `java` on PATH first.
[[nodiscard]] QStringList jdkSourceArchives();

} // namespace emberglass
