#include "export/functionreport.h"

#include "base/tr.h"
#include "base/units.h"
#include "export/changereport.h"
#include "export/csv.h"
#include "export/textforms.h"
#include "flame/captions.h"
#include "flame/changewords.h"

namespace emberglass {
namespace {

/// `rows` has a heading, and then numbers with a name last. Markdown puts the name first.
QString tableForPeople(QList<QStringList> rows, ReportFormat format)
{
    const qsizetype numbers = rows[0].size() - 1;
    if (format == ReportFormat::Text)
        return alignedColumns(rows, numbers);
    for (QStringList& row : rows) {
        const QString name = row.takeLast();
        std::ranges::transform(row, row.begin(), markdownText);
        row.prepend(&row == rows.data() ? name : markdownCode(name.toStdString()));
    }
    return markdownTable(rows, 'l' + std::string(numbers, 'r'));
}

/// The weight of each group, the heaviest first.
QString groupsForPeople(const Result& result, size_t mostRows, ReportFormat format)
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
    return tableForPeople(rows, format) + (format == ReportFormat::Markdown && !rest.isEmpty() ? "\n" : "") + rest
        + '\n';
}

QString captionForPeople(const Result& result, const ReportOptions& options)
{
    QStringList paragraphs = captionOf(result);
    if (result.search->isActive())
        paragraphs << describeSearch(result);
    if (options.format == ReportFormat::Text)
        return paragraphs.join('\n') + "\n\n";
    // A pull request does not see standard error, so this has the notes and the verdict too.
    paragraphs += result.notes;
    if (options.verdict)
        paragraphs += describeVerdict(result, *options.verdict);
    std::ranges::transform(paragraphs, paragraphs.begin(), markdownText);
    const QString headline = "**" + paragraphs.takeFirst() + "**\n\n";
    return paragraphs.isEmpty() ? headline : headline + "- " + paragraphs.join("\n- ") + "\n\n";
}

QString functionsForPeople(const Result& result, std::span<const FunctionTotal> functions, ReportFormat format)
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
        : groupsForPeople(result, std::max(functions.size(), fewestGroups), format);
    return groups + tableForPeople(rows, format);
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

/// Put together as text, because a QJsonValue would pass fractional weights through a double.
QString reportAsJson(const Result& result, std::span<const FunctionTotal> functions, const QString& changes)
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
    return text + changes + "\"functions\": [" + rows.join(',') + "\n]}\n";
}

std::vector<FunctionTotal> rankedFunctions(const Result& result, const std::stop_token& stop)
{
    const WeightScale& scale = result.scale();
    std::vector<FunctionTotal> functions = functionTotals(*result.topDown, stop);
    std::ranges::stable_sort(functions, std::greater(), [&](const FunctionTotal& function) {
        return std::pair(std::abs(scale.change(function.self)), std::abs(scale.change(function.total)));
    });
    return functions;
}

} // namespace

QString functionReport(const Result& result, const ReportOptions& options, const std::stop_token& stop)
{
    const bool isForPeople = options.format == ReportFormat::Text || options.format == ReportFormat::Markdown;
    std::vector<FunctionTotal> functions = rankedFunctions(result, stop);
    const size_t count = options.count.value_or(!isForPeople ? 0 : options.format == ReportFormat::Text ? 20 : 10);
    if (count > 0 && count < functions.size())
        functions.resize(count);
    if (options.format == ReportFormat::Csv)
        return reportAsCsv(result, functions);
    QString changes;
    if (result.scale().isComparison) {
        const auto write = isForPeople ? changesForPeople : changesAsJson;
        changes = options.changes ? write(result, *options.changes, options)
                                  : write(result, findChanges(result, stop), options);
    }
    return isForPeople
        ? captionForPeople(result, options) + changes + functionsForPeople(result, functions, options.format)
        : reportAsJson(result, functions, changes);
}

} // namespace emberglass
