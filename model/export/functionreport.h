#pragma once

#include "query/functions.h"
#include "query/query.h"

class QIODevice;

namespace emberglass {

enum class ReportFormat { Text, Csv, Json };

/// By self weight, the heaviest first or, in a comparison, those whose self weight changed most.
[[nodiscard]] std::vector<FunctionTotal> rankedFunctions(const Result& result);

/// Text is for people, with units. CSV and JSON have the exact numbers.
void writeFunctionReport(const Result& result, std::span<const FunctionTotal> functions, ReportFormat format,
                         QIODevice& output);

/// `text` as a JSON string.
[[nodiscard]] QString jsonString(const QString& text);

/// Rows of cells as aligned columns: the first `rightAligned` to the right, the others to the left.
[[nodiscard]] QString alignedColumns(const QList<QStringList>& rows, qsizetype rightAligned);

} // namespace emberglass
