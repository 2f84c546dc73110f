#pragma once

#include "export/options.h"
#include "query/query.h"

class QIODevice;

namespace emberglass {

/// The selected events as gzipped pprof, summed by stack and labels, with a value for each measure. A baseline is
/// stored as `pprof -diff_base` stores it.
void writePprof(const Result& result, const ExportOptions& options, QIODevice& output);

} // namespace emberglass
