#include "base/decimal.h"
#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "filter/editing.h"
#include "items/tables.h"

namespace emberglass {
namespace {

/// `attribute` belongs to the result.
TableColumn attributeColumn(const ResultPtr& result, const Attribute& attribute,
                            const TableColumn::Cells<std::optional<Cell>>& cellOf, const QString& absent = {},
                            size_t side = 0)
{
    TableColumn column = {.id = "attribute:" + toQString(attribute.key),
                          .title = toQString(attribute.key),
                          .width = 13,
                          .description = toQString(attribute.description)};
    column.isPrivate
        = attribute.isPrivate || (attribute.role == AttributeRole::File && result->profile().hasFoldersInNames());
    const TextTable* strings = &result->sides[side]->profile->code.strings;
    column.text = [result, &attribute, cellOf, strings, absent](size_t row) {
        return cellOf(row) ? attribute.toDisplayText(*cellOf(row), *strings) : absent;
    };
    column.exact = [&attribute, cellOf, strings](size_t row) {
        return cellOf(row) ? toQString(attribute.toText(*cellOf(row), *strings)) : QString();
    };
    if (attribute.kind == ValueKind::Text) {
        column.width = 22;
        column.name = [cellOf, strings](size_t row) { return (*strings)[StringId(cellOf(row).value_or(0))]; };
    } else {
        column.order = [kind = attribute.kind, cellOf](size_t row) {
            const std::optional<Cell> cell = cellOf(row);
            return cell ? orderOf(kind, *cell) : 0;
        };
    }
    constexpr int widestHeading = 28;
    column.width = std::clamp(int(attribute.key.size()), column.width, widestHeading);
    return column;
}

TableColumn shareColumn(const QString& id, const QString& title, int width, const TableColumn::Cells<double>& shareOf)
{
    return {.id = id,
            .title = title,
            .width = width,
            .text = [=](size_t row) { return formatShare(shareOf(row)); },
            .order = [=](size_t row) { return orderOf(shareOf(row)); },
            .exact = [=](size_t row) { return WeightScale::exactFraction(shareOf(row)); },
            .share = shareOf};
}

/// Of a comparison, in which some values are only the baseline's.
TablePtr comparedValueTable(const ResultPtr& result, const std::shared_ptr<const Distribution>& distribution,
                            const TableColumn& ofAfter)
{
    const std::vector<ValueTally>* values = &distribution->values;
    const TableColumn ofBefore = attributeColumn(
        result, distribution->baselineAttribute ? *distribution->baselineAttribute : distribution->attribute,
        [values](size_t row) { return (*values)[row].value; }, {}, 1);
    const auto either = [&]<typename T>(TableColumn::Cells<T> TableColumn::* cells) -> TableColumn::Cells<T> {
        if (!(ofAfter.*cells) || !(ofBefore.*cells))
            return {};
        return [values, after = ofAfter.*cells, before = ofBefore.*cells](size_t row) {
            return ((*values)[row].side == 0 ? after : before)(row);
        };
    };
    TableColumn value = ofAfter;
    value.text = either(&TableColumn::text);
    value.exact = either(&TableColumn::exact);
    value.name = either(&TableColumn::name);
    value.order = either(&TableColumn::order);

    const auto weightsOf = [distribution, factors = result->factors](size_t row) {
        const ValueTally& tally = distribution->values[row];
        return Weights{saturated(Int128(tally.weight) * factors[0]),
                       saturated(Int128(tally.baselineWeight) * factors[1])};
    };
    WeightScale scale = result->scale();
    scale.magnitude = {};
    for (size_t row = 0; row < values->size(); ++row) {
        scale.magnitude = {saturated(Int128(scale.magnitude.value) + weightsOf(row).value),
                           saturated(Int128(scale.magnitude.baseline) + weightsOf(row).baseline)};
    }
    Table table
        = {.rowCount = values->size(), .columns = {value}, .isDimmed = [=](size_t row) {
               return (*values)[row].side == 0 ? !distribution->keeps((*values)[row].value) : distribution->isFiltered;
           }};
    std::ranges::move(comparisonColumns(scale, weightsOf), std::back_inserter(table.columns));
    table.columns.back().dispensability = 1;
    return std::make_shared<const Table>(std::move(table));
}

} // namespace

TablePtr eventTable(const ResultPtr& result, const std::shared_ptr<const Buffer<EventRef>>& events)
{
    const WeighedEvents& side = result->events();
    const auto blockOf = [result, events](size_t row) -> const EventBlock& {
        return result->events().type->blocks[(*events)[row].block];
    };
    Table table = {.rowCount = events->size()};
    if (side.type->hasTimes()) {
        const auto timeOf = [=](size_t row) { return blockOf(row).timeAt((*events)[row].row); };
        table.columns.push_back(
            {.id = "time",
             .title = Tr::tr("Time (s)"),
             .width = 12,
             .text =
                 [=](size_t row) {
                     return timeOf(row) == noTime ? QString() : QLocale().toString(double(timeOf(row)) / 1e9, 'f', 6);
                 },
             .order = [=](size_t row) { return orderOf(ValueKind::Signed, timeOf(row)); },
             .exact
             = [=](size_t row) { return timeOf(row) == noTime ? QString() : toQString(decimalText(timeOf(row), 9)); }});
    }
    const auto addAttribute = [&](size_t column) {
        table.columns.push_back(attributeColumn(result, side.type->attributes[column], [=](size_t row) {
            return blockOf(row).column(column).at((*events)[row].row);
        }));
    };
    if (side.measure.column)
        addAttribute(*side.measure.column);
    const auto leafName = [=](size_t row) { return (*result->shaped->labels())[leafOf(*result, (*events)[row])].name; };
    if (side.type->hasStacks)
        table.columns.push_back(
            {.id = "innermost-frame", .title = Tr::tr("Innermost frame"), .width = 32, .name = leafName});
    for (const bool isDetail : {false, true}) {
        for (size_t column = 0; column < side.type->attributes.size(); ++column) {
            if (column != side.measure.column && side.type->attributes[column].isDetail == isDetail)
                addAttribute(column);
        }
    }
    return std::make_shared<const Table>(std::move(table));
}

TablePtr attributeTable(const std::shared_ptr<const EventType>& type)
{
    return std::make_shared<const Table>(
        Table{type->attributes.size(),
              {{.id = "attribute",
                .title = Tr::tr("Attribute"),
                .name = [=](size_t row) { return std::string_view(type->attributes[row].key); }},
               {.id = "kind",
                .title = Tr::tr("Kind"),
                .width = 11,
                .text = [=](size_t row) { return describeKind(type->attributes[row]); },
                .isMuted = true}}});
}

TablePtr valueTable(const ResultPtr& result, const std::shared_ptr<const Distribution>& distribution)
{
    const WeighedEvents& side = result->events();
    double whole = 0;
    for (const ValueTally& tally : distribution->values)
        whole += tally.weight;
    const auto weightOf = [=](size_t row) { return distribution->values[row].weight; };
    TableColumn value = attributeColumn(
        result, distribution->attribute, [=](size_t row) { return distribution->values[row].value; }, Tr::tr("(none)"));
    value.id = "value";
    value.title = Tr::tr("Value");
    value.width = 0;
    if (result->scale().isComparison)
        return comparedValueTable(result, distribution, value);
    const auto inUnits
        = [weightOf, divisor = double(powerOfTen(side.measure.scale))](size_t row) { return weightOf(row) / divisor; };
    const TableColumn weight
        = {.id = "weight",
           .title = Tr::tr("Weight"),
           .width = 8,
           .text = [inUnits, unit = side.measure.unit](size_t row) { return formatQuantity(inUnits(row), unit); },
           .order = [=](size_t row) { return orderOf(weightOf(row)); },
           .exact = [=](size_t row) { return toQString(doubleText(inUnits(row))); }};
    return std::make_shared<const Table>(Table{
        .rowCount = distribution->values.size(),
        .columns
        = {value, weight,
           shareColumn("share", Tr::tr("Share"), 8, [=](size_t row) { return whole > 0 ? weightOf(row) / whole : 0; })},
        .isDimmed = [=](size_t row) { return !distribution->keeps(distribution->values[row].value); }});
}

TablePtr findingTable(const ResultPtr& result, const std::shared_ptr<const std::vector<Finding>>& findings)
{
    const auto conditionOf = [=](size_t row) {
        const Finding& finding = (*findings)[row];
        return conditionFor(result->events().type->attributes[finding.attribute], finding.value,
                            result->profile().code.strings);
    };
    return std::make_shared<const Table>(Table{
        findings->size(),
        {{.id = "condition", .title = Tr::tr("What sets it apart"), .text = conditionOf},
         shareColumn("of-this-frame", Tr::tr("Of this frame"), 12, [=](size_t row) { return (*findings)[row].share; }),
         shareColumn("elsewhere", Tr::tr("Elsewhere"), 12,
                     [=](size_t row) { return (*findings)[row].shareElsewhere; })}});
}

TablePtr factTable(const QList<Fact>& facts)
{
    return std::make_shared<const Table>(Table{
        size_t(facts.size()),
        {{.id = "property",
          .title = Tr::tr("Property"),
          .width = 16,
          .text = [=](size_t row) { return facts[qsizetype(row)].name; },
          .isMuted = true},
         {.id = "value", .title = Tr::tr("Value"), .text = [=](size_t row) { return facts[qsizetype(row)].value; }}}});
}

TablePtr highlightTable(const std::shared_ptr<const std::vector<Highlight>>& highlights)
{
    const auto textOf = [&](QString Highlight::* part) { return [=](size_t row) { return (*highlights)[row].*part; }; };
    return std::make_shared<const Table>(Table{
        .rowCount = highlights->size(),
        .columns = {{.id = "subject", .title = Tr::tr("Findings"), .width = 30, .text = textOf(&Highlight::subject)},
                    {.id = "amount", .title = Tr::tr("Total"), .width = 10, .text = textOf(&Highlight::amount)},
                    {.id = "cause", .title = Tr::tr("Top cause"), .text = textOf(&Highlight::cause)}},
        .source = highlights});
}

TablePtr quantileTable(const ResultPtr& result, const Attribute& attribute, std::vector<Quantiles> quantiles)
{
    const auto rows = std::make_shared<const std::vector<Quantiles>>(std::move(quantiles));
    const auto groupOf
        = [rows](size_t row) { return (*rows)[row].group.empty() ? Tr::tr("all") : printable((*rows)[row].group); };
    Table table = {rows->size(),
                   {{.id = "group", .title = Tr::tr("Group"), .text = groupOf},
                    {.id = "count",
                     .title = Tr::tr("Events"),
                     .width = 6,
                     .text = [rows](size_t row) { return QLocale().toString(qulonglong((*rows)[row].count)); },
                     .order = [rows](size_t row) { return (*rows)[row].count; },
                     .exact = [rows](size_t row) { return QString::number((*rows)[row].count); }}}};
    for (const auto& [id, title, part] : {std::tuple("median", Tr::tr("Median"), &Quantiles::median),
                                          {"p99", QStringLiteral("p99"), &Quantiles::p99},
                                          {"greatest", Tr::tr("Maximum"), &Quantiles::greatest}}) {
        TableColumn& column = table.columns.emplace_back(
            attributeColumn(result, attribute, [rows, part](size_t row) { return std::optional((*rows)[row].*part); }));
        column.id = id;
        column.title = title;
        column.width = 8;
    }
    return std::make_shared<const Table>(std::move(table));
}

TablePtr typeTable(const ProfilePtr& profile)
{
    struct Row {
        std::string_view name;
        std::string_view description;
        QString kind;
        size_t events = 0;
    };
    auto rows = std::make_shared<std::vector<Row>>();
    const std::span types(profile->types.begin(), std::ranges::find(profile->types, 0U, &EventType::eventCount));
    for (const EventType& type : types)
        rows->push_back(
            {type.name, type.about(), type.hasStacks ? Tr::tr("with stacks") : Tr::tr("no stacks"), type.eventCount});
    Table table = {.firstChildren = {uint32_t(rows->size())}};
    for (const EventType& type : types) {
        for (const Attribute& attribute : type.attributes)
            rows->push_back({attribute.key, attribute.description, describeKind(attribute)});
        table.firstChildren.push_back(uint32_t(rows->size()));
    }
    table.rowCount = rows->size();
    table.columns
        = {{.id = "event-type",
            .title = Tr::tr("Event type"),
            .width = 34,
            .name = [profile, rows](size_t row) { return (*rows)[row].name; }},
           {.id = "events",
            .title = Tr::tr("Events"),
            .width = 11,
            .text =
                [=](size_t row) {
                    return (*rows)[row].events == 0 ? QString() : QLocale().toString(qulonglong((*rows)[row].events));
                },
            .order = [=](size_t row) { return (*rows)[row].events; },
            .exact
            = [=](size_t row) { return (*rows)[row].events == 0 ? QString() : QString::number((*rows)[row].events); }},
           {.id = "kind", .title = Tr::tr("Kind"), .width = 13, .text = [=](size_t row) { return (*rows)[row].kind; }},
           {.id = "description", .title = Tr::tr("Description"), .name = [profile, rows](size_t row) {
                return (*rows)[row].description;
            }}};
    return std::make_shared<const Table>(std::move(table));
}

} // namespace emberglass
