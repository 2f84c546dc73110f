#pragma once

#include <QStringList>

#include <functional>
#include <stop_token>

class QIODevice;

namespace emberglass {

/// Writes a file whole or not at all; `-` is standard output. Throws an Error if that fails, or if `path` is one of
/// `inputs`. After a stop every write fails, and it throws Cancelled.
void writeOutput(const QString& path, const QStringList& inputs, const std::function<void(QIODevice&)>& write,
                 const std::stop_token& stop = {});

} // namespace emberglass
