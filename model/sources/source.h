#pragma once

#include "sources/input.h"

#include <QStringList>

#include <optional>

namespace emberglass {

/// The files in its folder that belong with a file which was named alone.
struct Companions {
    bool includesSubfolders = false;
    bool (*accepts)(const QString& path) = nullptr; ///< Null for all.
};

/// Only the formats know that, and they come after the sources. Nothing for a file that stands alone.
using CompanionRule = std::optional<Companions> (*)(const QString& path);

/// Where a profile comes from. It never changes, so any thread may use it.
class Source {
public:
    struct Content {
        std::vector<InputFile> files;
        /// They were found rather than named, so one that cannot be read does not spoil the rest.
        bool isGroup = false;
    };

    Source() = default;
    Q_DISABLE_COPY_MOVE(Source)
    virtual ~Source() = default;

    /// For messages.
    [[nodiscard]] virtual QString name() const = 0;
    /// What `sourceNamed` takes for the same source, from any folder. Empty if there is no such text.
    [[nodiscard]] virtual QString argument() const = 0;
    /// Whether a reload would find its present content. A pipe is used up.
    [[nodiscard]] virtual bool canBeReadAgain() const { return false; }
    /// Its files as they are now. None is opened yet.
    [[nodiscard]] virtual Content content(CompanionRule companionsOf, const std::stop_token& stop) const = 0;
};

using SourcePtr = std::shared_ptr<const Source>;
using Sources = QList<SourcePtr>;

/// The one place that knows how sources are written: `-` is standard input, and all else a file or a folder.
[[nodiscard]] SourcePtr sourceNamed(const QString& argument);
[[nodiscard]] Sources sourcesNamed(const QStringList& arguments);
[[nodiscard]] QStringList argumentsOf(const Sources& sources);

/// For what has no file, such as pasted text.
[[nodiscard]] SourcePtr sourceOfBytes(std::string_view bytes, const QString& name);

} // namespace emberglass
