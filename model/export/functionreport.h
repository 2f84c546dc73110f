#pragma once

#include "query/functions.h"
#include "query/query.h"

class QIODevice;
class QJsonDocument;

namespace emberglass {

enum class ReportFormat { Text, Csv, Json };

/// By self weight, the heaviest first or, in a comparison, those whose self weight changed most.
[[nodiscard]] std::vector<FunctionTotal> rankedFunctions(const Result& result);

/// Text is for people, with units. CSV and JSON have the exact numbers.
void writeFunctionReport(const Result& result, std::span<const FunctionTotal> functions, ReportFormat format,
                         QIODevice& output);

/// Indented, with every character that could act on a terminal escaped.
[[nodiscard]] QString jsonText(const QJsonDocument& document);

/// Rows of cells as aligned columns: the first `rightAligned` to the right, the others to the left.
[[nodiscard]] QString alignedColumns(const QList<QStringList>& rows, qsizetype rightAligned);

} // namespace emberglass
