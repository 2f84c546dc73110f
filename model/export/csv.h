#pragma once

#include <QStringList>

namespace emberglass {

/// One line of CSV. A spreadsheet would run a cell that starts with `=`, `+`, `-` or `@`, so unless it is a number it
/// gets a `'` in front.
[[nodiscard]] QString csvLine(const QStringList& cells);

} // namespace emberglass
