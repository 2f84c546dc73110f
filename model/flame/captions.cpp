#include "flame/captions.h"

#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "profile/standardtypes.h"
#include "query/analyses/changes.h"
#include "query/analyses/membership.h"
#include "query/caveats.h"
#include "query/notes.h"

namespace emberglass {
namespace {

/// "53 samples", or nothing if the node's weight is no estimate.
QString countOfSamples(const CallTree& tree, const Node& node)
{
    const std::optional<Weights> samples = tree.samples(node);
    if (!samples)
        return {};
    if (tree.scale().isComparison)
        return Tr::tr("%L1 → %L2 samples").arg(samples->baseline).arg(samples->value);
    return samples->value == 1 ? Tr::tr("1 sample") : Tr::tr("%L1 samples").arg(samples->value);
}

/// Empty if the file does not say what it measures.
QString nameOfSubject(const Measure& measure)
{
    const Dimension dimension = unitNamed(measure.unit).dimension;
    const bool countsSamples = measure.meaning.kind == MeasureKind::SampleCount;
    switch (measure.meaning.subject) {
    case Subject::CpuTime:
        return dimension == Dimension::Time ? Tr::tr("CPU time") : countsSamples ? Tr::tr("CPU samples") : QString();
    case Subject::CpuCycles: return countsSamples ? Tr::tr("CPU samples") : Tr::tr("CPU cycles");
    case Subject::WallTime:
        return dimension == Dimension::Time ? Tr::tr("Wall-clock time")
            : countsSamples                 ? Tr::tr("Wall-clock samples")
                                            : QString();
    case Subject::Waiting: return dimension == Dimension::Time ? Tr::tr("Waiting time") : QString();
    case Subject::Allocated: return dimension == Dimension::Size ? Tr::tr("Allocated memory") : QString();
    case Subject::Retained: return dimension == Dimension::Size ? Tr::tr("Retained memory") : QString();
    case Subject::Unknown: break;
    }
    return {};
}

QString describeTotal(const Result& result)
{
    const WeightScale& scale = result.scale();
    const Weights total = result.topDown->total(result.topDown->root());
    const QString quantity = quantityOf(result.events());
    const QString after = scale.text(double(total.value));
    if (!scale.isComparison)
        return (scale.meaning.kind == MeasureKind::Level ? Tr::tr("%1: %2 at the latest reading.") : Tr::tr("%1: %2."))
            .arg(quantity, after);
    const QString before = scale.text(double(total.baseline));
    if (measureDifferentThings(*result.sides[0], *result.sides[1]))
        return Tr::tr("%1: %2, against %3: %4.").arg(quantity, after, quantityOf(*result.sides[1]), before);
    if (total.value == total.baseline)
        return Tr::tr("%1 stayed at %2.").arg(quantity, after);
    if (total.baseline == 0)
        return Tr::tr("%1 went from nothing to %2.").arg(quantity, after);
    const double change = (double(total.value) - double(total.baseline)) / std::abs(double(total.baseline));
    return (change > 0 ? Tr::tr("%1 rose by %2, from %3 to %4.") : Tr::tr("%1 fell by %2, from %3 to %4."))
        .arg(quantity, formatShare(std::abs(change)), before, after);
}

QStringList describeShape(const Result& result)
{
    const View& view = result.view;
    QStringList sentences;
    QStringList parts;
    std::ranges::transform(view.shape.transforms, std::back_inserter(parts), &Transform::description);
    if (!parts.isEmpty())
        sentences << Tr::tr("The stacks were reshaped: %1.").arg(std::exchange(parts, {}).join(", "));
    std::ranges::transform(view.shape.groupBy, std::back_inserter(parts), toQString);
    if (!parts.isEmpty())
        sentences << Tr::tr("They are grouped by %1.").arg(parts.join(", "));
    const std::array<QString, 5> boxes = {QString(), Tr::tr("Each frame is a line."), Tr::tr("Each frame is a file."),
                                          Tr::tr("Each frame is a mapping."), Tr::tr("Each frame is a module.")};
    sentences << boxes[size_t(view.shape.by)];
    if (view.inverted)
        sentences << Tr::tr("The stacks are inverted: each starts at its innermost frame.");
    if (const Node zoomed = result.tree()->follow(view.zoom); zoomed.depth > 0)
        sentences << Tr::tr("The picture is zoomed to %1.").arg(nameOf(*result.tree(), zoomed));
    return sentences;
}

} // namespace

QString nameOf(const CallTree& tree, const Node& node)
{
    return node.depth == 0 ? Tr::tr("all") : printable(tree.label(node).name);
}

namespace {

/// " · lock 80.0 %, running 20.0 %"
QString describeStates(const CallTree& tree, const Node& node)
{
    if (tree.scale().threadStates == 0 || tree.width(node) <= 0)
        return {};
    constexpr double leastShare = 0.005;
    const StateWeights states = tree.states(node);
    QStringList parts;
    for (size_t state = 0; state < states.of.size(); ++state) {
        if (const double share = states.of[state] / tree.width(node); share >= leastShare)
            parts << toQString(threadStateNames[state]) + ' ' + formatShare(share);
    }
    return parts.isEmpty() ? QString() : " · " + parts.join(", ");
}

} // namespace

QString describeWeights(const CallTree& tree, const Node& node, const std::optional<Weights>& self)
{
    const WeightScale& scale = tree.scale();
    const Weights total = tree.total(node);
    const QString count = countOfSamples(tree, node);
    const QString samples = count.isEmpty() ? count : ", " + count;
    const QString own = self
        ? " · " + Tr::tr("self %1").arg(scale.isComparison ? scale.changeText(*self) : scale.text(double(self->value)))
        : QString();
    if (scale.isComparison) {
        const QString before = QStringLiteral("%1 (%2)").arg(scale.text(double(total.baseline)),
                                                             formatShare(scale.baselineShare(double(total.baseline))));
        return printable(
            Tr::tr("total %1 → %2 · change %3 (%4)")
                .arg(before, scale.textWithShare(total.value), scale.changeText(total), scale.ratioText(total))
            + samples
            + (scale.change(total) != 0 && scale.clarity(tree.evidence(node)) < leastClarityOfWhole
                   ? ", " + Tr::tr("may be noise")
                   : QString())
            + own);
    }
    QString weight = scale.textWithShare(total.value);
    if (scale.wholeMagnitude > 0) {
        weight = Tr::tr("%1 (%2 of the view, %3 of all)")
                     .arg(scale.text(double(total.value)), formatShare(scale.share(double(total.value))),
                          formatShare(double(total.value) / scale.wholeMagnitude));
    }
    return printable(Tr::tr("total %1").arg(weight) + samples + own + describeStates(tree, node));
}

QString titleOf(const Profile& profile)
{
    const QString first = printable(profile.origins.empty() ? QString() : profile.origins.front().publicName);
    return andMore(first, std::ssize(profile.origins) - 1);
}

QString quantityOf(const WeighedEvents& side)
{
    const EventType& type = *side.type;
    const Measure& measure = side.measure;
    // These names are those of formats that have no others, and tell nothing.
    const bool typeTells = type.name != "sample" && type.name != "samples";
    const bool measureTells = measure.name != "value" && measure.name != weightMeasure;
    QString name = nameOfSubject(measure);
    QStringList details;
    const bool isStandard = type.name == cpuType || type.name == allocationsType || type.name == retainedType;
    if (typeTells && (name.isEmpty() || !isStandard))
        details << toQString(type.name);
    if (!name.isEmpty() && measure.name != type.defaultMeasure && measure.meaning.kind != MeasureKind::SampleCount)
        details << toQString(measure.name);
    if (name.isEmpty()) {
        name = measure.meaning.kind == MeasureKind::SampleCount ? Tr::tr("Number of samples")
            : !measure.column                                   ? Tr::tr("Number of events")
            : !measureTells
            ? Tr::tr("Total weight")
            : (measure.meaning.kind == MeasureKind::Level ? Tr::tr("Level of “%1”") : Tr::tr("Sum of “%1”"))
                  .arg(toQString(measure.name));
    }
    return printable(details.isEmpty() ? name : name + " (" + details.join(", ") + ')');
}

QString headlineOf(const Result& result)
{
    const CallTree& tree = *result.topDown;
    const WeightScale& scale = result.scale();
    if (scale.isInTimeOrder) {
        return printable(Tr::tr("The stacks of the thread “%1” in time order, %2.")
                             .arg(toQString(result.chartThread), describeRange(result.chartRange)));
    }
    QStringList sentences = {describeTotal(result)};
    if (const QString samples = countOfSamples(tree, tree.root()); !samples.isEmpty())
        sentences << Tr::tr("That is estimated from %1.").arg(samples);
    if (scale.comparesShares)
        sentences << Tr::tr("What follows compares shares of those totals.");
    else if (const double clarity = scale.clarity(tree.evidence(tree.root()));
             scale.isComparison && clarity > 0 && clarity < leastClarityOfWhole)
        sentences << Tr::tr("Sampling noise could explain this change of the total.");
    return printable(sentences.join(' '));
}

QString describeSide(const Result& comparison, size_t side)
{
    const WeighedEvents& events = *comparison.sides[side];
    const WeighedEvents& other = *comparison.sides[1 - side];
    QStringList parts = {titleOf(*events.profile)};
    if (const std::optional<int64_t> date = events.profile->startDate)
        parts << Tr::tr("recorded %1").arg(formatQuantity(double(*date), units::date));
    if (events.type->name != other.type->name || events.measure.name != other.measure.name)
        parts << toQString(events.type->name + ", " + events.measure.name);
    parts += describeChoice(events.choice);
    parts << describeLosses(*events.type);
    parts.removeAll(QString());
    return printable((side == 0 ? Tr::tr("After: %1") : Tr::tr("Before: %1")).arg(parts.join(", ")));
}

QStringList captionOf(const Result& result)
{
    const View& view = result.view;
    QStringList paragraphs = {headlineOf(result)};
    QStringList sentences;
    if (result.scale().isComparison) {
        paragraphs << describeSide(result, 1) << describeSide(result, 0);
    } else {
        if (const QString losses = describeLosses(*result.events().type); !losses.isEmpty())
            sentences << Tr::tr("Events: %1.").arg(losses);
        if (!view.choice.where.trimmed().isEmpty())
            sentences << Tr::tr("Only events count where %1.").arg(view.choice.where.trimmed());
        if (view.choice.range.isSet())
            sentences << Tr::tr("The time range is %1.").arg(describeRange(view.choice.range));
    }
    sentences += describeShape(result);
    sentences.removeAll(QString());
    if (!sentences.isEmpty())
        paragraphs << printable(sentences.join(' '));
    return paragraphs;
}

QString describeSearch(const Result& result)
{
    if (!result.search->isActive())
        return {};
    const bool isOfBoth = result.scale().isComparison && result.view.widths == Widths::Both;
    const bool isOfBefore = result.scale().isComparison && result.view.widths == Widths::Before;
    return printable((isOfBoth         ? Tr::tr("“%1” matches %2 of both sides together.")
                          : isOfBefore ? Tr::tr("“%1” matches %2 of the total before.")
                                       : Tr::tr("“%1” matches %2 of the total."))
                         .arg(result.view.search.text, formatShare(result.search->share)));
}

QString describeWeights(const Result& result, const FrameSelection& frame)
{
    const CallTreePtr& tree = frame.inverted ? result.bottomUp : result.topDown;
    const std::optional<Node> node = tree ? nodeOf(*tree, frame.inverted, frame) : std::nullopt;
    return node ? describeWeights(*tree, *node, selfOf(*tree, frame.inverted, *node)) : QString();
}

} // namespace emberglass
