#pragma once

#include "export/options.h"
#include "query/query.h"

class QIODevice;

namespace emberglass {

/// The selected events as one OTLP message of release 1.10 and later, each with its time. Throws a UsageError for a
/// comparison, which the format has no way to hold.
void writeOtlp(const Result& result, const ExportOptions& options, QIODevice& output);

} // namespace emberglass
