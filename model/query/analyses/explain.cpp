#include "query/analyses/explain.h"

#include "profile/error.h"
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

/// One end of Wilson's score interval: the lower for a negative `z`.
double boundOfShare(double share, double size, double z)
{
    const double spread = std::sqrt(std::max(0.0, share * (1 - share)) / size + z * z / (4 * size * size));
    return (share + z * z / (2 * size) + z * spread) / (1 + z * z / size);
}

} // namespace

std::vector<Finding> explainFrame(const Result& result, const FrameSelection& frame, const std::stop_token& stop)
{
    const Side& side = result.side();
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
        const double z = std::sqrt(2 * std::log(5 * double(tallies->size())));
        std::vector<std::array<uint64_t, 2>> signatures;
        for (const ValueTally& tally : *tallies) {
            const double share = tally.selectedWeight / inside.weight;
            const double elsewhere = (tally.weight - tally.selectedWeight) / outside.weight;
            const double gap = boundOfShare(share, inside.size(), -z) - boundOfShare(elsewhere, outside.size(), z);
            const std::array<uint64_t, 2> signature = {tally.count, std::bit_cast<uint64_t>(tally.selectedWeight)};
            constexpr double leastGap = 0.01;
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
