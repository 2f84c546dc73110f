#include "export/changereport.h"

#include "base/tr.h"
#include "export/textforms.h"
#include "flame/changewords.h"

namespace emberglass {
namespace {

size_t mostPlaces(const ReportOptions& options, size_t byDefault)
{
    const size_t count = options.count.value_or(byDefault);
    return count == 0 ? std::numeric_limits<size_t>::max() : count;
}

QString placesAsJson(const Result& comparison, std::span<const Place> places)
{
    const WeightScale& scale = comparison.scale();
    const auto nameOf = [&](std::optional<LabelId> label) {
        return label ? jsonString(toQString(comparison.topDown->labels()[*label].name)) : QStringLiteral("null");
    };
    QStringList rows;
    for (const Place& place : places) {
        const Weights& weights = place.evidence.weights;
        rows
            << QStringLiteral(
                   R"({"function": %1, "former_name": %2, "callee": %3, "before": %4, "after": %5, "change": %6, "clear": %7})")
                   .arg(nameOf(place.function), nameOf(place.formerName), nameOf(place.callee),
                        toQString(scale.exactText(weights.baseline)), toQString(scale.exactText(weights.value)),
                        scale.exactChange(weights), QLatin1String(place.isClear ? "true" : "false"));
    }
    return rows.isEmpty() ? "[]" : "[\n  " + rows.join(",\n  ") + "\n]";
}

} // namespace

QString changesForPeople(const Result& comparison, const ChangeReport& changes, const ReportOptions& options)
{
    constexpr size_t shortList = 10;
    const bool isMarkdown = options.format == ReportFormat::Markdown;
    const WeightScale& scale = comparison.scale();
    const std::span<const Place> places = changes.clearPlaces(mostPlaces(options, shortList));
    if (places.empty())
        return describeNoChange(changes) + "\n\n";
    const size_t others = changes.clearPlaces(changes.places.size()).size() - places.size();
    const QString end = others > 0 ? '\n' + Tr::tr("%L1 others").arg(others) + "\n\n" : "\n";
    if (!isMarkdown) {
        QString text = Tr::tr("What changed") + '\n';
        for (const Place& place : places)
            text += "  " + describePlace(comparison, place) + '\n';
        return text + (others > 0 ? "  " + end.mid(1) : end);
    }
    QList<QStringList> rows
        = {{Tr::tr("What changed"), Tr::tr("before"), Tr::tr("after"), Tr::tr("change"), Tr::tr("in")}};
    for (const Place& place : places) {
        const Weights& weights = place.evidence.weights;
        rows << QStringList{nameOfPlace(comparison, place, markdownCode),
                            markdownText(scale.text(double(weights.baseline))),
                            markdownText(scale.text(double(weights.value))), markdownText(scale.changeText(weights)),
                            calleesOfPlace(comparison, place, markdownCode)};
    }
    return markdownTable(rows, "lrrrl") + end;
}

QString changesAsJson(const Result& comparison, const ChangeReport& changes, const ReportOptions& options)
{
    const Weights total = comparison.topDown->total(comparison.topDown->root());
    const double percent = (double(total.value) - double(total.baseline)) * 100 / std::abs(double(total.baseline));
    const auto places = std::span(changes.places).first(std::min(changes.places.size(), mostPlaces(options, 0)));
    QString text = QStringLiteral(R"("change_percent": %1, "places": %2, )")
                       .arg(total.baseline == 0 ? "null" : WeightScale::exactFraction(percent),
                            placesAsJson(comparison, places));
    if (const std::optional<GateVerdict>& verdict = options.verdict) {
        constexpr std::array outcomes = {"passed", "too_few_samples", "failed"};
        text
            += QStringLiteral(
                   R"("gate": {"verdict": "%1", "limit_percent": %2, "total_grew": %3, "places": %4, "self": %5}, )")
                   .arg(QLatin1String(outcomes[size_t(verdict->outcome)]), QString::number(verdict->limitPercent),
                        QLatin1String(verdict->wholeGrew ? "true" : "false"),
                        placesAsJson(comparison, verdict->grownPlaces), placesAsJson(comparison, verdict->grownSelves));
    }
    return text;
}

} // namespace emberglass
