#pragma once

#include "export/picture.h"

namespace emberglass {

struct ExportFormat {
    const char* name;
    QStringList extensions;
    QString description;
    /// Data keeps all frames and the file's own signed numbers; a picture hides frames and splits differences.
    bool isData;
    void (*write)(const Result&, const PictureOptions&, QIODevice&);
};

[[nodiscard]] std::vector<ExportFormat> exportFormats();
/// The format of that name or, with none, the one that the path's extension stands for. Throws a UsageError.
[[nodiscard]] ExportFormat chooseExportFormat(const QString& name, const QString& path);

} // namespace emberglass
