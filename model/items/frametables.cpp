#include "base/tr.h"
#include "base/units.h"
#include "flame/changewords.h"
#include "items/tables.h"
#include "query/analyses/modules.h"
#include "query/functions.h"

namespace emberglass {
namespace {

/// The order of the rows whose self weights are equal.
template <typename Row, typename TotalOf>
std::shared_ptr<const std::vector<Row>> heaviestFirst(std::vector<Row> rows, TotalOf totalOf)
{
    std::ranges::stable_sort(rows, std::greater(), [&](const Row& row) { return totalOf(row).value; });
    return std::make_shared<const std::vector<Row>>(std::move(rows));
}

void addSelfAndTotal(Table& table, const WeightScale& scale, const TableColumn::Cells<std::optional<Totals>>& totalsOf)
{
    const auto add = [&](const QString& id, const QString& title, Weights Totals::* part) {
        const auto weightsOf = [totalsOf, part](size_t row) {
            const std::optional<Totals> totals = totalsOf(row);
            return totals ? std::optional((*totals).*part) : std::nullopt;
        };
        std::ranges::move(weightColumns(id, title, scale, weightsOf, part == &Totals::self),
                          std::back_inserter(table.columns));
    };
    add("self", Tr::tr("Self"), &Totals::self);
    add("total", Tr::tr("Total"), &Totals::total);
}

void addMappingColumns(Table& table, const ResultPtr& result, const std::shared_ptr<const std::vector<Module>>& modules)
{
    const auto mappingOf = [result, modules](size_t row) {
        return row < modules->size() && !(*modules)[row].mappings.empty()
            ? &result->profile().code.mappings[(*modules)[row].mappings.front()]
            : nullptr;
    };
    const auto addText = [&](const QString& id, const QString& title, int width, StringId Mapping::* field) {
        table.columns.push_back(
            {.id = id, .title = title, .width = width, .name = [=](size_t row) {
                 return result->profile().code.strings[mappingOf(row) ? mappingOf(row)->*field : StringId(0)];
             }});
    };
    const auto addAddress = [&](const QString& id, const QString& title, int width, uint64_t Mapping::* field) {
        const auto text = [=](size_t row) {
            return mappingOf(row) && mappingOf(row)->memoryLimit != 0 ? toQString(hexText(mappingOf(row)->*field))
                                                                      : QString();
        };
        table.columns.push_back({.id = id, .title = title, .width = width, .text = text, .order = [=](size_t row) {
                                     return mappingOf(row) ? mappingOf(row)->*field : 0;
                                 }});
    };
    const std::vector<TableColumn> weights
        = weightColumns("unnamed", Tr::tr("Unnamed"), result->scale(), [=](size_t row) {
              return row < modules->size() ? std::optional((*modules)[row].unnamed) : std::nullopt;
          });
    TableColumn unnamed = *std::ranges::find(weights, "unnamed", &TableColumn::id);
    unnamed.description = Tr::tr("The weight of the stacks in which it has a frame with no name");
    table.columns.push_back(unnamed);
    addAddress("memory-start", Tr::tr("Memory start"), 15, &Mapping::memoryStart);
    addAddress("memory-limit", Tr::tr("Memory limit"), 15, &Mapping::memoryLimit);
    addAddress("file-offset", Tr::tr("File offset"), 10, &Mapping::fileOffset);
    addText("file", Tr::tr("File"), 34, &Mapping::fileName);
    addText("build-id", Tr::tr("Build id"), 20, &Mapping::buildId);
    const auto attributesOf = [=](size_t row) {
        const TextTable& strings = result->profile().code.strings;
        QStringList parts;
        if (!mappingOf(row))
            return QString();
        if (const size_t count = (*modules)[row].mappings.size(); count > 1)
            parts << Tr::tr("the first of %L1 mappings").arg(count);
        for (const auto& [key, value] : mappingOf(row)->attributes)
            parts << toQString(strings[key]) + " = " + toQString(strings[value]);
        return parts.join(", ");
    };
    table.columns.push_back({.id = "attributes", .title = Tr::tr("Attributes"), .width = 40, .text = attributesOf});
}

} // namespace

TablePtr functionTable(const ResultPtr& result, const std::stop_token& stop)
{
    const auto functions = heaviestFirst(functionTotals(*result->topDown, stop),
                                         [](const FunctionTotal& function) { return function.total; });
    const auto labelOf
        = [functions, labels = result->shaped->labels()](size_t row) { return (*labels)[(*functions)[row].label]; };
    Table table
        = {functions->size(),
           {{.id = "function", .title = Tr::tr("Function"), .name = [=](size_t row) { return labelOf(row).name; }}},
           leadingWeightColumn("self", result->scale())};
    addSelfAndTotal(table, result->scale(),
                    [=](size_t row) { return Totals{(*functions)[row].self, (*functions)[row].total}; });
    table.columns.push_back({.id = "module",
                             .title = Tr::tr("Module"),
                             .width = 24,
                             .name = [=](size_t row) { return labelOf(row).module; },
                             .dispensability = result->scale().isComparison ? 2 : 0,
                             .isMuted = true});
    return std::make_shared<const Table>(std::move(table));
}

TablePtr moduleTable(const ResultPtr& result, const std::stop_token& stop)
{
    std::vector<Module> all = modulesOf(*result, stop);
    if (result->scale().wholeMagnitude > 0) // Under a filter, the others are beside the point.
        std::erase_if(all, [](const Module& module) { return !module.weights.isUsed; });
    const auto modules = heaviestFirst(std::move(all), [](const Module& module) { return module.weights.total; });
    auto rows = std::make_shared<std::vector<std::pair<std::string_view, const Totals*>>>();
    for (const Module& module : *modules)
        rows->emplace_back(module.name, &module.weights);
    Table table
        = {.sortColumn = leadingWeightColumn("self", result->scale()), .firstChildren = {uint32_t(rows->size())}};
    for (const Module& module : *modules) {
        for (const ModuleFunction& function : module.functions)
            rows->emplace_back(function.name, &function.weights);
        table.firstChildren.push_back(uint32_t(rows->size()));
    }
    table.rowCount = rows->size();
    const bool hasBinaries
        = std::ranges::any_of(*modules, [](const Module& module) { return !module.mappings.empty(); });
    const auto nameOf = [rows, modules](size_t row) { return (*rows)[row].first; };
    table.columns.push_back(
        {.id = "module",
         .title = hasBinaries ? Tr::tr("Mapping") : Tr::tr("Package or file"),
         .text = [=](size_t row) { return nameOf(row).empty() ? Tr::tr("(none)") : toQString(nameOf(row)); },
         .name = nameOf});
    addSelfAndTotal(table, result->scale(), [rows, modules](size_t row) { return *(*rows)[row].second; });
    const size_t weightsEnd = table.columns.size();
    if (hasBinaries)
        addMappingColumns(table, result, modules);
    for (TableColumn& column : std::span(table.columns).subspan(weightsEnd))
        column.dispensability = result->scale().isComparison ? 2 : 0;
    table.isDimmed = [rows, modules](size_t row) { return !(*rows)[row].second->isUsed; };
    return std::make_shared<const Table>(std::move(table));
}

TablePtr changeTable(const ResultPtr& comparison, const std::shared_ptr<const ChangeReport>& changes)
{
    constexpr size_t mostPlaces = 50;
    const auto placeAt = [changes](size_t row) -> const Place& { return changes->places[row]; };
    const auto textOf = [=](size_t row) {
        const QString name = nameOfPlace(*comparison, placeAt(row));
        return placeAt(row).callee ? Tr::tr("%1, in %2").arg(name, calleesOfPlace(*comparison, placeAt(row))) : name;
    };
    Table table = {changes->clearPlaces(mostPlaces).size(),
                   {{.id = "place",
                     .title = Tr::tr("What changed"),
                     .text = textOf,
                     .name = [=](size_t row) { return comparison->topDown->labels()[placeAt(row).function].name; },
                     .exact = textOf}}};
    std::ranges::move(comparisonColumns(comparison->scale(), [=](size_t row) { return placeAt(row).evidence.weights; }),
                      std::back_inserter(table.columns));
    return std::make_shared<const Table>(std::move(table));
}

std::vector<SourceLine> sourceLines(const std::map<uint32_t, LineTotal>& totals, const std::optional<QString>& text)
{
    QStringList texts = text ? text->split('\n') : QStringList();
    if (!texts.isEmpty() && texts.back().isEmpty())
        texts.pop_back();
    std::vector<SourceLine> lines;
    for (QString& line : texts) {
        line.remove('\r');
        constexpr qsizetype tabStop = 4;
        for (qsizetype tab = line.indexOf('\t'); tab >= 0 && tab < 1'000; tab = line.indexOf('\t', tab))
            line.replace(tab, 1, QString(tabStop - tab % tabStop, ' '));
        lines.push_back({uint32_t(lines.size() + 1), line});
    }
    for (const auto& [number, total] : totals) {
        if (number > 0 && number <= texts.size())
            lines[number - 1].weights = total.weights;
        else
            lines.push_back({number,
                             number == 0 ? Tr::tr("(no line)")
                                 : text  ? Tr::tr("(beyond the end of the file)")
                                         : toQString(total.code),
                             total.weights});
    }
    return lines;
}

TablePtr sourceTable(const WeightScale& scale, const std::shared_ptr<const std::vector<SourceLine>>& lines)
{
    Table table = {.rowCount = lines->size()};
    addSelfAndTotal(table, scale, [=](size_t row) { return (*lines)[row].weights; });
    table.columns.push_back(
        {.id = "line",
         .title = Tr::tr("Line"),
         .width = 6,
         .text
         = [=](size_t row) { return (*lines)[row].number == 0 ? QString() : QString::number((*lines)[row].number); },
         .order = [=](size_t row) { return (*lines)[row].number; },
         .isMuted = true});
    constexpr qsizetype longestLine = 1'000;
    table.columns.push_back({.id = "code",
                             .title = Tr::tr("Code"),
                             .text = [=](size_t row) { return (*lines)[row].text.left(longestLine); },
                             .isSourceText = true});
    return std::make_shared<const Table>(std::move(table));
}

} // namespace emberglass
