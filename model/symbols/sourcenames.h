#pragma once

#include <QString>

namespace emberglass {

/// Whether the path is that of source code in some language, and not of data or settings, which may hold secrets.
[[nodiscard]] bool isNamedAsSource(const QString& path);

} // namespace emberglass
