#pragma once

#include <QStringList>

class QJsonDocument;

namespace emberglass {

/// The forms that reports are written in. In each, text from a profile stays text.

/// Indented, with every character that could act on a terminal escaped.
[[nodiscard]] QString jsonText(const QJsonDocument& document);
[[nodiscard]] QString jsonString(const QString& text);

/// Rows of cells as aligned columns: the first `rightAligned` to the right, the others to the left.
[[nodiscard]] QString alignedColumns(const QList<QStringList>& rows, qsizetype rightAligned);

/// A code span, in which nothing is markup, a link or a mention.
[[nodiscard]] QString markdownCode(std::string_view text);
/// The text as it is where that is safe, and else as a code span.
[[nodiscard]] QString markdownText(const QString& text);
/// The first row is the heading, and the cells are Markdown already. `alignments` has an `l` or an `r` for each column.
[[nodiscard]] QString markdownTable(const QList<QStringList>& rows, std::string_view alignments);

} // namespace emberglass
