#pragma once

#include "formats/common/reader.h"
#include "sources/source.h"

namespace emberglass {

/// The files of one dump folder, of any number of hosts and runs.
[[nodiscard]] Recording readDebugDump(const std::vector<InputFile>& files, ReadContext& context);

/// A file of a dump that was renamed or piped, and so comes without the others.
[[nodiscard]] bool isDebugDumpFile(const Head& head);
[[nodiscard]] Recording readLoneDebugDumpFile(const Input& input, ReadContext& context);

/// Where each node of a graph was created, in the old form or the new.
[[nodiscard]] bool isGraphDebugInfo(const Head& head);
[[nodiscard]] Recording readGraphDebugInfo(const Input& input, ReadContext& context);

/// One of the six files that TensorFlow's Debugger V2 writes, packed or not, stands for all of them.
[[nodiscard]] std::optional<Companions> companionsInDebugDump(const QString& path);
/// A group for each folder that has such files.
[[nodiscard]] std::vector<FileGroup> takeDebugDumps(std::vector<InputFile>& files);

/// `saved_model.pb` stands for its folder.
[[nodiscard]] std::optional<Companions> companionsInSavedModel(const QString& path);
/// Takes the files of each SavedModel, except its debug info. A model that has none is a group which fails with advice.
[[nodiscard]] std::vector<FileGroup> takeSavedModels(std::vector<InputFile>& files);

} // namespace emberglass
