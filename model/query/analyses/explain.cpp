#include "query/analyses/explain.h"

#include "base/error.h"
#include "query/analyses/tally.h"

#include <cmath>

namespace emberglass {
namespace {

struct Population {
    double weight = 0;
    double squares = 0;

    /// Kish's effective sample size: one huge allocation among small ones is little more than one observation.
    [[nodiscard]] double size() const { return weight * weight / squares; }
};

/// How far towards `limit`, 0 or 1, the true share may lie unless chance gave odds of e^-`surprise`. This is Chernoff's
/// bound, which unlike the normal approximation holds for a value that was seen once or twice.
double boundOfShare(double share, double size, double surprise, double limit)
{
    const auto term = [](double seen, double truth) { return seen > 0 ? seen * std::log(seen / truth) : 0; };
    double likely = share;
    constexpr int halvings = 30;
    for (int step = 0; step < halvings; ++step) {
        const double middle = (likely + limit) / 2;
        (size * (term(share, middle) + term(1 - share, 1 - middle)) < surprise ? likely : limit) = middle;
    }
    return limit;
}

} // namespace

std::vector<Finding> explainFrame(const Result& result, const FrameSelection& frame, const std::stop_token& stop)
{
    const WeighedEvents& side = result.events();
    const EventScope scope(result, side.mask, frame, stop);
    Population inside;
    Population outside;
    for (const EventRun& run : scope.runs) {
        throwIfStopped(stop);
        scope.forEachIn(run, [&](size_t row, bool isSelected) {
            const double weight = std::abs(double(run.weight(row)));
            Population& population = isSelected ? inside : outside;
            population.weight += weight;
            population.squares += weight * weight;
        });
    }
    std::vector<Finding> findings;
    if (inside.weight == 0 || outside.weight == 0)
        return findings;

    HashSet<std::array<uint64_t, 2>> told;
    for (size_t attribute = 0; attribute < side.type->attributes.size(); ++attribute) {
        const auto tallies
            = attribute == side.measure.column ? std::nullopt : tallyValues(scope, *side.type, attribute, stop);
        if (!tallies)
            continue;
        // The more values an attribute has, the more of them stand out by chance, so the more each must show.
        const double surprise = std::log(50 * double(tallies->size()));
        std::vector<std::array<uint64_t, 2>> signatures;
        for (const ValueTally& tally : *tallies) {
            const double share = tally.selectedWeight / inside.weight;
            const double elsewhere = (tally.weight - tally.selectedWeight) / outside.weight;
            constexpr double leastGap = 0.01;
            if (share - elsewhere < leastGap)
                continue;
            const double gap = boundOfShare(share, inside.size(), surprise, 0)
                - boundOfShare(elsewhere, outside.size(), surprise, 1);
            const std::array<uint64_t, 2> signature = {tally.count, std::bit_cast<uint64_t>(tally.selectedWeight)};
            if (gap >= leastGap && !told.contains(signature)) {
                findings.push_back({attribute, tally.value, share, elsewhere, gap});
                signatures.push_back(signature);
            }
        }
        told.insert(signatures.begin(), signatures.end());
    }
    std::ranges::stable_sort(findings, std::greater(), &Finding::certainGap);
    return findings;
}

} // namespace emberglass
