#pragma once

#include "profile/profile.h"
#include "profile/sourcetext.h"

#include <QStringList>
#include <QVariantMap>

#include <stop_token>

namespace emberglass {

struct SourcePlaces {
    QStringList folders;
    QVariantMap locatedFiles = {}; ///< The file that the user chose for a recorded path.
    bool allowsAnyName = false; ///< The user has agreed to see this file, although its name is not that of source code.
};

/// The text of a function's file: what the profile embeds for that host, else the located file, else the path on disk,
/// else the file in the folders that shares the longest end with the path. For Java, jars and zips in or among the
/// folders count too, and the JDK's src.zip. Reads only regular files of text. It withholds one past
/// `limits::sourceFileBytes`, and one that is not named as source code is, since a profile can name any file of the
/// user's. Throws Cancelled.
[[nodiscard]] std::optional<SourceText> findSource(const Profile& profile, StringId host, StringId path,
                                                   const SourcePlaces& places, std::stop_token stop = {});

/// What to add to the source folders once the user has located a file, so that its neighbours are found too.
[[nodiscard]] QString sourceRootFor(const QString& recordedPath, const QString& locatedFile);

/// A program and its arguments, for use without a shell, from a template such as `code --goto %f:%l`. The file comes
/// last if the template has no `%f`. Empty if the template names no program.
[[nodiscard]] QStringList editorCommand(const QString& commandTemplate, const QString& file, int line);

} // namespace emberglass
