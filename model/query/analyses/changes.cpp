#include "query/analyses/changes.h"

#include "base/error.h"
#include "profile/ownership.h"
#include "query/analyses/renames.h"

#include <cmath>
#include <map>

namespace emberglass {
namespace {

constexpr LabelId noCallee = ~LabelId(0);

/// Where several frames have one label, the nearest to the user counts.
std::vector<Ownership> ownershipOfLabels(const Result& result, const std::stop_token& stop)
{
    std::vector<Ownership> owners(result.shaped->labels()->size(), Ownership::Runtime);
    for (size_t side = 0; side < result.sides.size(); ++side) {
        const CodeTables& code = result.sides[side]->profile->code;
        const StackShaper& shaper = result.shaped->shaper(side);
        HashSet<std::array<uint32_t, 4>> seen;
        for (uint32_t position = 0; position < shaper.entryCount(); ++position) {
            throwIfStopped(stop);
            const auto [frame, location, function, matches] = shaper.entry(position);
            const LabelId label = shaper.label(position);
            if (frame && owners[label] != Ownership::Own
                && seen.insert({label, frame->function, code.locations[location].mapping, uint32_t(frame->kind)})
                       .second)
                owners[label] = std::min(owners[label], ownershipOf(code, location, *frame));
        }
    }
    return owners;
}

/// By a function and its callee.
using Charges = HashMap<std::array<LabelId, 2>, Evidence>;

/// Charges each stack to its place and, apart from that, to its leaf.
std::pair<Charges, Charges> chargeStacks(const Result& result, const std::stop_token& stop)
{
    struct Call {
        LabelId label;
        uint32_t place; ///< The depth, from 0, of the call that a stack which ends here is charged to.
        double trunkWidth; ///< That of the stack's outermost frame, until the work has branched; then 0.
    };
    const CallTree& tree = *result.topDown;
    const std::vector<Ownership> owners = ownershipOfLabels(result, stop);
    const std::span<const Path> rows = tree.paths().rows();
    Charges places;
    Charges selves;
    std::vector<Call> calls;
    for (uint32_t row = 0; row < rows.size(); ++row) {
        throwIfStopped(stop);
        calls.resize(rows[row].shared);
        for (const LabelId label : rows[row].own()) {
            const auto depth = uint32_t(calls.size());
            const auto width = [&] { return tree.width({row, tree.paths().endOfNode(row, depth + 1)}); };
            // Groups and markers such as `[truncated]` come before the outermost frame.
            if (depth == 0 || tree.labels()[calls.back().label].role != Label::Role::Frame) {
                calls.push_back({label, depth, width()});
                continue;
            }
            const Call caller = calls.back();
            const Ownership charged = owners[calls[caller.place].label];
            constexpr double trunkShare = 0.9;
            const bool isTrunk
                = charged == Ownership::Runtime && caller.trunkWidth > 0 && width() >= trunkShare * caller.trunkWidth;
            const bool takesOver = isTrunk || (owners[label] != Ownership::Runtime && owners[label] <= charged);
            calls.push_back({label, takesOver ? depth : caller.place, isTrunk ? caller.trunkWidth : 0});
        }
        if (const Evidence evidence = tree.evidence({row, row + 1}); !evidence.weights.isZero()) {
            const uint32_t place = calls.back().place;
            places[{calls[place].label, place + 1 < calls.size() ? calls[place + 1].label : noCallee}] += evidence;
            selves[{calls.back().label, noCallee}] += evidence;
        }
    }
    return {std::move(places), std::move(selves)};
}

void nameCallee(Place& place, const std::map<LabelId, Evidence>& callees, const WeightScale& scale)
{
    const double direction = scale.change(place.evidence.weights) < 0 ? -1 : 1;
    double largest = 0;
    double sum = 0;
    size_t count = 0;
    for (const auto& [callee, evidence] : callees) {
        const double change = direction * scale.change(evidence.weights);
        if (change <= 0)
            continue;
        sum += change;
        count += callee != noCallee;
        if (change > largest) {
            largest = change;
            place.callee = callee == noCallee ? std::nullopt : std::optional(callee);
        }
    }
    place.furtherCallees = place.callee && 3 * largest < 2 * sum ? count - 1 : 0;
}

std::vector<Place> placesOf(const Charges& charges, const Renames& renames, const WeightScale& scale)
{
    std::map<LabelId, std::map<LabelId, Evidence>> byFunction;
    for (const auto& [call, evidence] : charges)
        byFunction[valueOr(renames.newNames, call[0], call[0])][call[1]] += evidence;
    std::vector<Place> places;
    for (const auto& [function, callees] : byFunction) {
        Place& place = places.emplace_back(function);
        for (const auto& [callee, evidence] : callees)
            place.evidence += evidence;
        if (renames.formerNames.contains(function))
            place.formerName = renames.formerNames.at(function);
        nameCallee(place, callees, scale);
    }
    return places;
}

/// Among many places some differ by chance, so each must pass a test that is as many times stricter (Bonferroni).
void rankByClarity(ChangeReport& report, const WeightScale& scale)
{
    constexpr double chanceOfAnyMistake = 0.005;
    constexpr double fewestTellingSamples = 10; // With fewer, a place could not pass however they fell.
    const auto couldPass = [](const Place& place) {
        return place.evidence.after.count + place.evidence.before.count >= fewestTellingSamples;
    };
    const auto tests
        = double(1 + std::ranges::count_if(report.places, couldPass) + std::ranges::count_if(report.selves, couldPass));
    for (std::vector<Place>* places : {&report.places, &report.selves}) {
        std::erase_if(*places, [&](const Place& place) { return scale.change(place.evidence.weights) == 0; });
        for (Place& place : *places)
            place.isClear = std::erfc(scale.clarity(place.evidence) / std::sqrt(2.0)) / 2 * tests < chanceOfAnyMistake;
        std::ranges::stable_sort(*places, std::greater(), [&](const Place& place) {
            return std::pair(place.isClear, std::abs(scale.change(place.evidence.weights)));
        });
    }
}

} // namespace

std::span<const Place> ChangeReport::clearPlaces(size_t most) const
{
    return std::span(places).first(std::min<size_t>(most, std::ranges::count_if(places, &Place::isClear)));
}

std::optional<Place> heaviestPlace(const Result& result, const std::stop_token& stop)
{
    const std::vector<Place> places = placesOf(chargeStacks(result, stop).first, {}, result.scale());
    const auto weightOf = [](const Place& place) { return place.evidence.weights.value; };
    return places.empty() ? std::nullopt : std::optional(std::ranges::max(places, {}, weightOf));
}

ChangeReport findChanges(const Result& comparison, const std::stop_token& stop)
{
    const CallTree& tree = *comparison.topDown;
    const auto [places, selves] = chargeStacks(comparison, stop);
    std::vector<double> charged(tree.labels().size());
    for (const Charges* charges : {&places, &selves}) {
        for (const auto& [call, evidence] : *charges)
            charged[call[0]] += std::abs(double(evidence.weights.value)) + std::abs(double(evidence.weights.baseline));
    }
    const Renames renames = findRenames(tree, charged, stop);
    ChangeReport report = {tree.scale().clarity(tree.evidence(tree.root())) > leastClarityOfWhole,
                           placesOf(places, renames, tree.scale()), placesOf(selves, renames, tree.scale())};
    rankByClarity(report, tree.scale());
    return report;
}

} // namespace emberglass
