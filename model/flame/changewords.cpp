#include "flame/changewords.h"

#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"

namespace emberglass {

QString plainName(std::string_view name)
{
    return printable(name);
}

QString nameOfPlace(const Result& comparison, const Place& place, NameWriter write)
{
    const Labels& labels = comparison.topDown->labels();
    const QString name = write(labels[place.function].name);
    return place.formerName ? Tr::tr("%1 (was %2)").arg(name, write(labels[*place.formerName].name)) : name;
}

QString calleesOfPlace(const Result& comparison, const Place& place, NameWriter write)
{
    return place.callee
        ? andMore(write(comparison.topDown->labels()[*place.callee].name), qsizetype(place.furtherCallees))
        : QString();
}

QString describePlace(const Result& comparison, const Place& place)
{
    const QString change
        = nameOfPlace(comparison, place) + ' ' + printable(comparison.scale().changeText(place.evidence.weights));
    return place.callee ? Tr::tr("%1, in %2").arg(change, calleesOfPlace(comparison, place)) : change;
}

QString describeNoChange(const ChangeReport& changes)
{
    return changes.places.empty() ? Tr::tr("No function's own work changed, though its name or its callers may have.")
                                  : Tr::tr("No function changed by more than sampling noise explains.");
}

QStringList describeVerdict(const Result& comparison, const GateVerdict& verdict)
{
    const WeightScale& scale = comparison.scale();
    const QString limit = formatShare(verdict.limitPercent / 100);
    if (verdict.outcome == GateVerdict::Outcome::TooFewSamples) {
        return {
            verdict.leastClearGrowth * 100 > verdict.limitPercent
                ? Tr::tr("There are too few samples to tell a growth of %1 from noise. With these, it takes about %2.")
                      .arg(limit, formatShare(verdict.leastClearGrowth))
                : Tr::tr("A function grew by more than %1, but there are too few samples to tell that from noise.")
                      .arg(limit)};
    }
    QStringList sentences;
    const auto add = [&](const QString& subject, const Weights& weights, const QString& callees = {}) {
        const QString change = printable(scale.changeText(weights)).remove('+');
        const QString sentence = scale.comparesShares
            ? Tr::tr("%1 gained a share of %2, which is more than %3.")
            : Tr::tr("%1 grew by %2, which is more than %3 of the baseline's total.");
        sentences << sentence.arg(subject, callees.isEmpty() ? change : Tr::tr("%1, in %2").arg(change, callees),
                                  limit);
    };
    for (const Place& place : verdict.grownPlaces)
        add(nameOfPlace(comparison, place), place.evidence.weights, calleesOfPlace(comparison, place));
    for (const Place& self : verdict.grownSelves)
        add(Tr::tr("The self weight of %1").arg(nameOfPlace(comparison, self)), self.evidence.weights);
    if (verdict.wholeGrew)
        add(Tr::tr("The total"), comparison.topDown->total(comparison.topDown->root()));
    return sentences;
}

} // namespace emberglass
