#include "flame/captions.h"

#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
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

} // namespace

QString nameOf(const CallTree& tree, const Node& node)
{
    return node.depth == 0 ? Tr::tr("all") : printable(tree.label(node).name);
}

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
            + samples + own);
    }
    QString weight = scale.textWithShare(total.value);
    if (scale.wholeMagnitude > 0) {
        weight = Tr::tr("%1 (%2 of the view, %3 of all)")
                     .arg(scale.text(double(total.value)), formatShare(scale.share(double(total.value))),
                          formatShare(double(total.value) / scale.wholeMagnitude));
    }
    return printable(Tr::tr("total %1").arg(weight) + samples + own);
}

QString titleOf(const Profile& profile)
{
    const QString first = printable(profile.origins.empty() ? QString() : profile.origins.front().publicName);
    return andMore(first, std::ssize(profile.origins) - 1);
}

QString describeComparison(const Result& result)
{
    const WeighedEvents& baseline = *result.sides.back();
    QStringList parts = describeChoice(baseline.choice);
    if (baseline.type->name != result.events().type->name || baseline.measure.name != result.events().measure.name)
        parts.prepend(toQString(baseline.type->name + ", " + baseline.measure.name));
    if (baseline.profile != result.events().profile)
        parts.prepend(titleOf(*baseline.profile));
    const QString subject = printable(parts.isEmpty() ? Tr::tr("all") : parts.join(", "));
    return result.view.comparesShares ? Tr::tr("shares compared with %1").arg(subject)
                                      : Tr::tr("weights compared with %1").arg(subject);
}

QString captionOf(const Result& result)
{
    const View& view = result.view;
    const CallTree& tree = *result.tree();
    const Weights total = tree.total(tree.root());
    const QString before = tree.scale().isComparison ? tree.scale().text(double(total.baseline)) + " → " : QString();
    QStringList parts = {Tr::tr("%1 by %2: %3")
                             .arg(toQString(view.choice.type), toQString(view.choice.measure),
                                  before + tree.scale().text(double(total.value)))};
    if (const QString samples = countOfSamples(tree, tree.root()); !samples.isEmpty())
        parts << Tr::tr("estimated from %1").arg(samples);
    if (tree.scale().meaning.kind == MeasureKind::Level)
        parts << Tr::tr("latest reading");
    parts << describeLosses(*result.events().type);
    parts += describeChoice(view.choice);
    for (const Transform& transform : view.shape.transforms)
        parts << transform.description();
    for (const std::string& key : view.shape.groupBy)
        parts << Tr::tr("grouped by %1").arg(toQString(key));
    const std::array<QString, 5> boxes
        = {QString(), Tr::tr("by line"), Tr::tr("by file"), Tr::tr("by mapping"), Tr::tr("by module")};
    parts << boxes[size_t(view.shape.by)] << (view.inverted ? Tr::tr("inverted") : QString());
    if (tree.scale().isComparison) {
        const std::array<QString, 3> widths
            = {Tr::tr("widths from after"), Tr::tr("widths from before"), Tr::tr("widths from both")};
        parts << describeComparison(result) << widths[size_t(view.widths)];
    }
    if (const Node zoomed = tree.follow(view.zoom); zoomed.depth > 0)
        parts << Tr::tr("zoomed to %1").arg(nameOf(tree, zoomed));
    if (result.search->isActive())
        parts << Tr::tr("“%1” matches %2").arg(view.search.text, formatShare(result.search->share));
    parts.removeAll(QString());
    return printable(parts.join(QStringLiteral(" · ")));
}

QString describeWeights(const Result& result, const FrameSelection& frame)
{
    const CallTreePtr& tree = frame.inverted ? result.bottomUp : result.topDown;
    const std::optional<Node> node = tree ? nodeOf(*tree, frame.inverted, frame) : std::nullopt;
    return node ? describeWeights(*tree, *node, selfOf(*tree, frame.inverted, *node)) : QString();
}

} // namespace emberglass
