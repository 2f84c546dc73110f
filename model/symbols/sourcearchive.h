#pragma once

#include <QStringList>

#include <optional>
#include <stop_token>

namespace emberglass {

[[nodiscard]] bool isSourceArchiveName(const QString& path);

/// The member of a jar or zip whose path ends with the whole of `member`, unless it is too large to be source.
[[nodiscard]] std::optional<QByteArray> readArchivedSource(const QString& archivePath, const QString& member,
                                                           const std::stop_token& stop);

/// Java's feature version, such as 17, from a JVM's description of itself. 0 if that does not tell.
[[nodiscard]] int javaVersionOf(const QString& jvm);

/// The src.zip of each installed JDK that may be of this version, since the lines of others differ. For version 0, only
/// those of JAVA_HOME and of the `java` on PATH, which otherwise come first.
[[nodiscard]] QStringList jdkSourceArchives(int version);

} // namespace emberglass
