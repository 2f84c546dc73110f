#pragma once

#include "formats/common/reader.h"
#include "sources/source.h"

namespace emberglass {

/// All that the rest of the program knows of formats. Their list is in registry.cpp.

/// For people: "OpenTelemetry profiles, … and TuningFork traces".
[[nodiscard]] QString listOfFormats();

/// The CompanionRule of all formats together.
[[nodiscard]] std::optional<Companions> companionsOf(const QString& path);

/// Takes out of a folder's or an archive's files those that are not to be read one by one.
[[nodiscard]] std::vector<FileGroup> takeFileGroups(std::vector<InputFile>& files);

/// Reads one unpacked file with the reader that its content calls for.
[[nodiscard]] Recording readByContent(const Input& input, ReadContext& context);

/// Whether a text that starts so would be read as folded stacks, byte for byte.
[[nodiscard]] bool isTakenForFolded(const Head& head);

} // namespace emberglass
