#include "export/functionreport.h"

#include "base/decimal.h"
#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "export/csv.h"
#include "flame/captions.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

namespace emberglass {
namespace {

/// The weight of each group, the heaviest first.
QString groupsAsText(const Result& result, size_t mostRows)
{
    const CallTree& tree = *result.topDown;
    const WeightScale& scale = result.scale();
    std::vector<Node> groups = {tree.root()};
    for (size_t depth = 0; depth < result.view.shape.groupBy.size(); ++depth) {
        for (const Node& group : std::exchange(groups, {}))
            std::ranges::copy(tree.children(group), std::back_inserter(groups));
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [&](const Node& node) { return std::abs(scale.change(tree.total(node))); });
    QList<QStringList> rows
        = {scale.isComparison ? QStringList{Tr::tr("before"), Tr::tr("after"), Tr::tr("change"), Tr::tr("group")}
                              : QStringList{Tr::tr("total"), "%", Tr::tr("group")}};
    for (const Node& group : std::span(groups).first(std::min(groups.size(), mostRows))) {
        const Weights total = tree.total(group);
        rows << (scale.isComparison
                     ? QStringList{scale.text(double(total.baseline)), scale.text(double(total.value)),
                                   scale.changeText(total)}
                     : QStringList{scale.text(double(total.value)), formatShare(scale.share(double(total.value)))});
        QStringList names;
        std::ranges::transform(tree.pathOf(group), std::back_inserter(names), toQString);
        rows.back() << names.join(", ");
    }
    const QString rest
        = groups.size() > mostRows ? Tr::tr("%L1 others").arg(groups.size() - mostRows) + '\n' : QString();
    return alignedColumns(rows, rows[0].size() - 1) + rest + '\n';
}

QString reportAsText(const Result& result, std::span<const FunctionTotal> functions)
{
    const WeightScale& scale = result.scale();
    QList<QStringList> rows
        = {scale.isComparison ? QStringList{Tr::tr("self before"), Tr::tr("self after"), Tr::tr("change"),
                                            Tr::tr("ratio"), Tr::tr("total change"), Tr::tr("function")}
                              : QStringList{Tr::tr("self"), "%", Tr::tr("total"), "%", Tr::tr("function")}};
    for (const auto& [label, self, total] : functions) {
        const QString name = toQString(result.topDown->labels()[label].name);
        if (scale.isComparison)
            rows << QStringList{scale.text(double(self.baseline)),
                                scale.text(double(self.value)),
                                scale.changeText(self),
                                scale.ratioText(self),
                                scale.changeText(total),
                                name};
        else
            rows << QStringList{scale.text(double(self.value)), formatShare(scale.share(double(self.value))),
                                scale.text(double(total.value)), formatShare(scale.share(double(total.value))), name};
    }
    constexpr size_t fewestGroups = 20;
    const QString groups = result.view.shape.groupBy.empty()
        ? QString()
        : groupsAsText(result, std::max(functions.size(), fewestGroups));
    return captionOf(result) + "\n\n" + groups + alignedColumns(rows, rows[0].size() - 1);
}

QStringList exactKeys(const WeightScale& scale)
{
    if (scale.isComparison)
        return {"function", "self_before", "self_after", "self_change", "total_before", "total_after", "total_change"};
    return {"function", "self", "self_share", "total", "total_share"};
}

QStringList exactNumbers(const WeightScale& scale, const FunctionTotal& function)
{
    QStringList cells;
    for (const Weights& weights : {function.self, function.total}) {
        if (scale.isComparison)
            cells << toQString(scale.exactText(weights.baseline));
        cells << toQString(scale.exactText(weights.value));
        cells << (scale.isComparison ? scale.exactChange(weights)
                                     : WeightScale::exactFraction(scale.share(double(weights.value))));
    }
    return cells;
}

QString reportAsCsv(const Result& result, std::span<const FunctionTotal> functions)
{
    QString text = csvLine(exactKeys(result.scale()));
    for (const FunctionTotal& function : functions)
        text += csvLine(QStringList{toQString(result.topDown->labels()[function.label].name)}
                        + exactNumbers(result.scale(), function));
    return text;
}

QString jsonString(const QString& text)
{
    return jsonText(QJsonDocument(QJsonArray{text})).section('\n', 1, 1).trimmed();
}

/// Put together as text, because a QJsonValue would pass fractional weights through a double.
QString reportAsJson(const Result& result, std::span<const FunctionTotal> functions)
{
    const WeightScale& scale = result.scale();
    const QStringList keys = exactKeys(scale);
    QStringList rows;
    for (const FunctionTotal& function : functions) {
        QStringList members = QStringList{jsonString(toQString(result.topDown->labels()[function.label].name))}
            + exactNumbers(scale, function);
        for (qsizetype i = 0; i < keys.size(); ++i)
            members[i].prepend('"' + keys[i] + "\": ");
        rows << "\n  {" + members.join(", ") + '}';
    }
    const Weights total = result.topDown->total(result.topDown->root());
    QString text = QStringLiteral(R"({"type": %1, "measure": %2, "unit": %3, "total": %4, )")
                       .arg(jsonString(toQString(result.view.choice.type)), jsonString(toQString(scale.measure)),
                            jsonString(toQString(scale.unit)), toQString(scale.exactText(total.value)));
    if (scale.isComparison)
        text += QStringLiteral(R"("total_before": %1, "compares": "%2", )")
                    .arg(toQString(scale.exactText(total.baseline)), scale.comparesShares ? "shares" : "weights");
    return text + "\"functions\": [" + rows.join(',') + "\n]}\n";
}

/// Chinese characters and their punctuation take two cells each.
qsizetype terminalWidth(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar character) {
               return character.script() == QChar::Script_Han || character.decompositionTag() == QChar::Wide;
           });
}

} // namespace

std::vector<FunctionTotal> rankedFunctions(const Result& result)
{
    const WeightScale& scale = result.scale();
    std::vector<FunctionTotal> functions = functionTotals(*result.topDown);
    std::ranges::stable_sort(functions, std::greater(), [&](const FunctionTotal& function) {
        return std::pair(std::abs(scale.change(function.self)), std::abs(scale.change(function.total)));
    });
    return functions;
}

void writeFunctionReport(const Result& result, std::span<const FunctionTotal> functions, ReportFormat format,
                         QIODevice& output)
{
    const auto report = format == ReportFormat::Text ? reportAsText
        : format == ReportFormat::Csv                ? reportAsCsv
                                                     : reportAsJson;
    output.write(report(result, functions).toUtf8());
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

} // namespace emberglass
