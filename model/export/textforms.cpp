#include "export/textforms.h"

#include "base/printable.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace emberglass {
namespace {

/// Chinese characters and their punctuation take two cells each.
qsizetype terminalWidth(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar character) {
               return character.script() == QChar::Script_Han || character.decompositionTag() == QChar::Wide;
           });
}

} // namespace

QString jsonString(const QString& text)
{
    return jsonText(QJsonDocument(QJsonArray{text})).section('\n', 1, 1).trimmed();
}

QString jsonText(const QJsonDocument& document)
{
    // Qt escapes only the characters that JSON requires it to, and others can act on a terminal too.
    const QString text = QString::fromUtf8(document.toJson());
    const QString shown = printable(text);
    QString escaped;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == shown[i] || text[i] == '\n')
            escaped += text[i];
        else
            escaped += QString::asprintf("\\u%04x", text[i].unicode());
    }
    return escaped;
}

QString alignedColumns(const QList<QStringList>& rows, qsizetype rightAligned)
{
    constexpr qsizetype widestPadded = 48;
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::clamp(terminalWidth(row[column]), widths[column], widestPadded);
    }
    QString text;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(std::max<qsizetype>(0, widths[column] - terminalWidth(row[column])), ' ');
            row[column] = column < rightAligned ? padding + row[column] : row[column] + padding;
        }
        QString line = row.join("  ");
        while (line.endsWith(' '))
            line.chop(1);
        text += printable(line) + '\n';
    }
    return text;
}

QString markdownCode(std::string_view text)
{
    const QString shown = printable(text);
    QString fence = "`";
    while (shown.contains(fence))
        fence += '`';
    const QString padding = fence.size() > 1 ? " " : "";
    return shown.isEmpty() ? shown : fence + padding + shown + padding + fence;
}

QString markdownText(const QString& text)
{
    static const QRegularExpression unsafe(
        QStringLiteral(R"([^\p{L}\p{N}\p{Zs}\x{3001}\x{3002}\x{FF01}-\x{FF1F}.,:;%+×→()“”„'-]|www\.|:\S|^[-+] )"),
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(unsafe) ? markdownCode(text.toStdString()) : text;
}

QString markdownTable(const QList<QStringList>& rows, std::string_view alignments)
{
    QString text;
    for (QStringList cells : rows) {
        const bool isHeading = text.isEmpty();
        text += "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |\n";
        for (const char alignment : isHeading ? alignments : "")
            text += alignment == 'r' ? "|--:" : "|---";
        text += isHeading ? "|\n" : "";
    }
    return text;
}

} // namespace emberglass
