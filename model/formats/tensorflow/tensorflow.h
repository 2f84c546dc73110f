#pragma once

#include "formats/common/reader.h"

#include <QStringList>

namespace emberglass {

/// Whether a file is named like one of the six that TensorFlow's Debugger V2 writes, packed or not.
[[nodiscard]] bool isDebugDumpName(const QString& path);
/// The files of one dump folder, of any number of hosts and runs.
[[nodiscard]] Recording readDebugDump(const std::vector<InputFile>& files, ReadContext& context);

/// A file of a dump that was renamed or piped, and so comes without the others.
[[nodiscard]] bool isDebugDumpFile(const Head& head);
[[nodiscard]] Recording readLoneDebugDumpFile(const Input& input, ReadContext& context);

/// Where each node of a graph was created, in the old form or the new.
[[nodiscard]] bool isGraphDebugInfo(const Head& head);
[[nodiscard]] Recording readGraphDebugInfo(const Input& input, ReadContext& context);

/// Whether this is the file that makes its folder a SavedModel.
[[nodiscard]] bool isSavedModelFile(const QString& path);
/// Removes the files of each SavedModel, except its debug info. Returns the models that have none.
[[nodiscard]] QStringList reduceSavedModels(std::vector<InputFile>& files);
/// What to tell the user about such a model.
[[nodiscard]] QString savedModelAdvice();

} // namespace emberglass
