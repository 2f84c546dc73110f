#pragma once

#include <QStringList>

#include <functional>

class QIODevice;

namespace emberglass {

/// Writes a file whole or not at all; `-` is standard output. Throws an Error if that fails, or if `path` is one of
/// `inputs`.
void writeOutput(const QString& path, const QStringList& inputs, const std::function<void(QIODevice&)>& write);

} // namespace emberglass
