#include "query/analyses/gate.h"

#include "base/error.h"

namespace emberglass {

GateVerdict judgeGrowth(const Result& comparison, const ChangeReport& changes, double limitPercent)
{
    const WeightScale& scale = comparison.scale();
    if (scale.magnitude.baseline == 0)
        throw UsageError(Tr::tr("Growth cannot be judged, because nothing is left of the profile before."));
    if (scale.magnitude.value == 0)
        throw UsageError(Tr::tr("Growth cannot be judged, because nothing is left of the profile after."));
    if (measureDifferentThings(*comparison.sides[0], *comparison.sides[1]))
        throw UsageError(Tr::tr("Growth cannot be judged, because the two sides measure different things."));

    const Evidence whole = comparison.topDown->evidence(comparison.topDown->root());
    // The total's share never changes, so among shares the noisiest is that of half of the profile.
    const Evidence half = {{whole.weights.value / 2, whole.weights.baseline / 2},
                           {whole.after.count / 2, whole.after.squares / 2},
                           {whole.before.count / 2, whole.before.squares / 2}};
    GateVerdict verdict = {.limitPercent = limitPercent,
                           .leastClearGrowth = leastClarityOfWhole * scale.noise(scale.comparesShares ? half : whole)
                               / scale.baselineTotal()};
    bool isInDoubt = verdict.leastClearGrowth * 100 > limitPercent;
    const auto fails = [&](const Weights& weights, bool isClear) {
        const bool isAbove = scale.change(weights) * 100 > limitPercent * scale.baselineTotal();
        isInDoubt |= isAbove && !isClear;
        return isAbove && isClear;
    };
    verdict.wholeGrew = fails(whole.weights, changes.wholeIsClear);
    HashSet<LabelId> named;
    for (const Place& place : changes.places) {
        if (fails(place.evidence.weights, place.isClear)) {
            verdict.grownPlaces.push_back(place);
            named.insert({place.function, place.callee.value_or(place.function)});
        }
    }
    for (const Place& self : changes.selves) {
        if (fails(self.evidence.weights, self.isClear) && !named.contains(self.function))
            verdict.grownSelves.push_back(self);
    }
    if (verdict.wholeGrew || !verdict.grownPlaces.empty() || !verdict.grownSelves.empty())
        verdict.outcome = GateVerdict::Outcome::Failed;
    else if (isInDoubt)
        verdict.outcome = GateVerdict::Outcome::TooFewSamples;
    return verdict;
}

} // namespace emberglass
