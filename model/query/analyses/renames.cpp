#include "query/analyses/renames.h"

#include "base/error.h"
#include "query/functions.h"

#include <cmath>
#include <ranges>

namespace emberglass {
namespace {

/// Stands for the weight that passes through no function which both sides have.
constexpr LabelId itself = ~LabelId(0);

/// A function that only one side has.
struct Unpaired {
    LabelId label;
    Weights total;
    HashMap<LabelId, double> callees = {}; ///< The shares of its weight, by the first callee that both sides have.
};

void findCallees(std::span<Unpaired> functions, const std::vector<bool>& isOnBothSides, const CallTree& tree,
                 const std::stop_token& stop)
{
    std::vector<Unpaired*> byLabel(isOnBothSides.size());
    for (Unpaired& function : functions)
        byLabel[function.label] = &function;
    PathReader read(tree.paths());
    for (uint32_t row = 0; row < tree.root().end; ++row) {
        throwIfStopped(stop);
        const Weights weights = tree.weightsOfRow(row);
        LabelId callee = itself;
        for (const LabelId label : read(row) | std::views::reverse) {
            if (byLabel[label])
                byLabel[label]->callees[callee] += std::abs(double(weights.value)) + std::abs(double(weights.baseline));
            callee = isOnBothSides[label] ? label : callee;
        }
    }
    for (Unpaired& function : functions) {
        const double sum = std::ranges::fold_left(function.callees | std::views::values, 0.0, std::plus());
        for (auto& [callee, weight] : function.callees)
            weight /= sum;
    }
}

/// The share of their weight that two functions spend alike. 0 if they have no callee in common.
double likeness(const Unpaired& first, const Unpaired& second)
{
    double inCallees = 0;
    for (const auto& [callee, share] : first.callees)
        inCallees += callee == itself ? 0 : std::min(share, valueOr(second.callees, callee));
    return inCallees == 0 ? 0 : inCallees + std::min(valueOr(first.callees, itself), valueOr(second.callees, itself));
}

} // namespace

Renames findRenames(const CallTree& topDown, std::span<const double> charged, const std::stop_token& stop)
{
    std::vector<bool> isOnBothSides(charged.size());
    std::vector<Unpaired> unpaired;
    for (const auto& [label, self, total] : functionTotals(topDown, stop)) {
        isOnBothSides[label] = total.value != 0 && total.baseline != 0;
        if (!isOnBothSides[label] && charged[label] > 0)
            unpaired.push_back({label, total});
    }
    constexpr size_t mostLookedAt = 400; // Each is tried with every other, and a lighter one decides nothing.
    std::ranges::stable_sort(unpaired, std::greater(),
                             [&](const Unpaired& function) { return charged[function.label]; });
    unpaired.resize(std::min(unpaired.size(), mostLookedAt));
    if (unpaired.size() < 2)
        return {};
    findCallees(unpaired, isOnBothSides, topDown, stop);

    std::vector<std::tuple<double, LabelId, LabelId>> pairs;
    for (const auto& [gone, added] : std::views::cartesian_product(unpaired, unpaired)) {
        const double ratio = topDown.scale().ratio({added.total.value, gone.total.baseline});
        if (gone.total.baseline == 0 || ratio < 0.5 || ratio > 2)
            continue;
        if (const double alike = likeness(gone, added); alike >= 0.5)
            pairs.emplace_back(alike - std::abs(std::log(charged[added.label] / charged[gone.label])) / 4, gone.label,
                               added.label);
    }
    std::ranges::sort(pairs, std::greater());
    Renames renames;
    for (const auto& [score, gone, added] : pairs) {
        if (!renames.newNames.contains(gone) && renames.formerNames.try_emplace(added, gone).second)
            renames.newNames[gone] = added;
    }
    return renames;
}

} // namespace emberglass
