#include "items/table.h"

#include "base/decimal.h"
#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "query/analyses/distribution.h"

namespace emberglass {
namespace {

constexpr size_t longestShownText = 2'000;

using WeightsOf = TableColumn::Cells<std::optional<Weights>>;

template <typename Make>
auto fromWeights(const WeightsOf& weightsOf, const Make& make)
{
    return [weightsOf, make](size_t row) {
        const std::optional<Weights> weights = weightsOf(row);
        return weights ? make(*weights) : decltype(make(Weights()))();
    };
}

TableColumn amountColumn(const QString& id, const QString& title, const WeightScale& scale, const WeightsOf& weightsOf,
                         int64_t Weights::* side)
{
    return {.id = id,
            .title = title,
            .width = 9,
            .text = fromWeights(weightsOf, [=](Weights weights) { return scale.text(double(weights.*side)); }),
            .order = fromWeights(weightsOf, [=](Weights weights) { return orderOf(ValueKind::Signed, weights.*side); }),
            .exact
            = fromWeights(weightsOf, [=](Weights weights) { return toQString(scale.exactText(weights.*side)); })};
}

} // namespace

QVariant TableColumn::data(size_t row, int role) const
{
    const auto shown = [&] { return printable(text ? text(row) : toQString(name(row).substr(0, longestShownText))); };
    switch (role) {
    case Qt::DisplayRole: return shown();
    case Qt::ToolTipRole: return order || shown().isEmpty() ? QVariant() : plainToolTip(shown());
    case Qt::TextAlignmentRole: return int(Qt::AlignVCenter | (order ? Qt::AlignRight : Qt::AlignLeft));
    case ExactRole: return exactText(row);
    case ShareRole: return share ? share(row) : QVariant();
    case ChangeRole: return change ? change(row) : QVariant();
    default: return {};
    }
}

QVariant TableColumn::headerData(int role) const
{
    switch (role) {
    case Qt::DisplayRole: return printable(title);
    case Qt::ToolTipRole: return description.isEmpty() ? QVariant() : plainToolTip(description);
    case Qt::TextAlignmentRole: return data(0, role);
    default: return {};
    }
}

QString TableColumn::exactText(size_t row) const
{
    return exact ? exact(row) : name ? toQString(name(row)) : text(row);
}

int Table::positionOf(const QString& id) const
{
    const auto found = std::ranges::find(columns, id, &TableColumn::id);
    return found == columns.end() ? -1 : int(found - columns.begin());
}

std::vector<TableColumn> weightColumns(const QString& id, const QString& title, const WeightScale& scale,
                                       const WeightsOf& weightsOf, bool isMain)
{
    if (!scale.isComparison) {
        const TableColumn amount = amountColumn(id, title, scale, weightsOf, &Weights::value);
        const auto shareOf = [=](Weights weights) { return scale.share(double(weights.value)); };
        return {amount,
                {.id = id + ".share",
                 .title = Tr::tr("%1 share").arg(title),
                 .width = 10,
                 .text = fromWeights(
                     weightsOf,
                     [=](Weights weights) { return weights.value == 0 ? QString() : formatShare(shareOf(weights)); }),
                 .order = amount.order,
                 .exact = fromWeights(weightsOf,
                                      [=](Weights weights) { return WeightScale::exactFraction(shareOf(weights)); }),
                 .share = fromWeights(weightsOf, shareOf)}};
    }
    const auto changeOf = fromWeights(weightsOf, [=](Weights weights) { return scale.change(weights); });
    std::vector<TableColumn> columns
        = {amountColumn(id + ".before", Tr::tr("%1 before").arg(title), scale, weightsOf, &Weights::baseline),
           amountColumn(id, Tr::tr("%1 after").arg(title), scale, weightsOf, &Weights::value),
           {.id = id + ".change",
            .title = Tr::tr("%1 change").arg(title),
            .width = 10,
            .text = fromWeights(weightsOf, [=](Weights weights) { return scale.changeText(weights); }),
            .order = [=](size_t row) { return orderOf(changeOf(row)); },
            .exact = fromWeights(weightsOf, [=](Weights weights) { return scale.exactChange(weights); }),
            .change = changeOf},
           {.id = id + ".ratio",
            .title = Tr::tr("%1 ratio").arg(title),
            .width = 7,
            .text = fromWeights(weightsOf, [=](Weights weights) { return scale.ratioText(weights); }),
            .order = fromWeights(weightsOf, [=](Weights weights) { return orderOf(scale.ratio(weights)); }),
            .exact
            = fromWeights(weightsOf, [=](Weights weights) { return WeightScale::exactFraction(scale.ratio(weights)); }),
            .dispensability = 3}};
    columns[0].dispensability = columns[1].dispensability = isMain ? 0 : 1;
    return columns;
}

std::vector<TableColumn> comparisonColumns(const WeightScale& scale, const WeightsOf& weightsOf)
{
    std::vector<TableColumn> columns = weightColumns("weight", {}, scale, weightsOf);
    const QStringList titles = {Tr::tr("Before"), Tr::tr("After"), Tr::tr("Change")};
    columns.resize(titles.size());
    for (qsizetype column = 0; column < titles.size(); ++column) {
        columns[column].title = titles[column];
        columns[column].width = 8;
    }
    return columns;
}

QString leadingWeightColumn(const QString& id, const WeightScale& scale)
{
    return scale.isComparison ? id + ".change" : id;
}

uint64_t orderOf(double number)
{
    return orderOf(ValueKind::Double, std::bit_cast<Cell>(number));
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longestUnwrapped = 100;
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        line = printable(line).toHtmlEscaped();
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", lines.join('\n'));
}

} // namespace emberglass
