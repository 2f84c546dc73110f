#pragma once

#include "export/picture.h"

namespace emberglass {

struct ExportFormat {
    enum class Content { Picture, Stacks, Events };

    const char* name;
    QStringList extensions;
    QString description;
    Content content; ///< A table counts as a picture: both are for people.
    void (*write)(const Result&, const ExportOptions&, QIODevice&);
};

[[nodiscard]] std::vector<ExportFormat> exportFormats();
/// The format of that name or, with none, the one that the path's extension stands for. Throws a UsageError.
[[nodiscard]] ExportFormat chooseExportFormat(const QString& name, const QString& path);

/// What the user has asked for in so many words, which then holds for every format.
struct StatedShape {
    bool hidden = false;
    bool names = false;
};

/// A picture shows the view as it is. Data keeps all frames, their recorded names and every reading.
[[nodiscard]] Query queryForExport(Query query, const ExportFormat& format, StatedShape stated);

/// Says what a file of events leaves out as private, and then `advice` on the attributes. Empty if it is nothing.
[[nodiscard]] QString describeOmissions(const Result& result, const ExportFormat& format, const ExportOptions& options,
                                        const QString& advice = {});
[[nodiscard]] QString describeOmissions(const QStringList& keys);

} // namespace emberglass
