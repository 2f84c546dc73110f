#pragma once

#include "profile/meaning.h"

#include <QLocale>

#include <array>
#include <cstdint>
#include <string>

namespace emberglass {

/// A weight, and its counterpart in the baseline.
struct Weights {
    int64_t value = 0;
    int64_t baseline = 0;

    Weights& operator+=(const Weights& other)
    {
        value += other.value;
        baseline += other.baseline;
        return *this;
    }
    Weights operator-(const Weights& other) const { return {value - other.value, baseline - other.baseline}; }
    [[nodiscard]] bool isZero() const { return value == 0 && baseline == 0; }
    bool operator==(const Weights&) const = default;
};

/// The samples behind a weight.
struct Sampling {
    double count = 0;
    double squares = 0; ///< Of their weights. Their sum estimates how much the weight varies from run to run.

    Sampling& operator+=(const Sampling& other)
    {
        count += other.count;
        squares += other.squares;
        return *this;
    }
    Sampling operator-(const Sampling& other) const { return {count - other.count, squares - other.squares}; }
};

/// The weights of both sides of a comparison, and what they rest on. An exact side has no samples.
struct Evidence {
    Weights weights;
    Sampling after = {};
    Sampling before = {};

    Evidence& operator+=(const Evidence& other)
    {
        weights += other.weights;
        after += other.after;
        before += other.before;
        return *this;
    }
    Evidence operator-(const Evidence& other) const
    {
        return {weights - other.weights, after - other.after, before - other.before};
    }
};

/// What weights mean: their unit, and the totals that shares are taken of.
struct WeightScale {
    std::string measure;
    std::string unit;
    int decimals = 0;
    bool isComparison = false;
    bool comparesShares = false;
    Weights magnitude; ///< The absolute weights of the view's stacks, added up.
    Meaning meaning = {};
    double wholeMagnitude = 0; ///< The same before any filter, or 0 if the view is all of its type.
    std::array<double, 2> meanSampleWeights = {}; ///< After and before, in a comparison. 0 for a side that is exact.
    uint8_t threadStates = 0; ///< A bit for each ThreadState that has weight, if the weights are known by state.
    bool isInTimeOrder = false; ///< The rows are a thread's stacks one after another, and weigh their time.

    /// "533 ms"
    [[nodiscard]] QString text(double weight, const QLocale& locale = {}) const;
    /// For scripts and spreadsheets: the same in every locale.
    [[nodiscard]] std::string exactText(int64_t weight) const;
    [[nodiscard]] static QString exactFraction(double fraction) { return QString::number(fraction, 'f', 6); }
    [[nodiscard]] double share(double weight) const
    {
        return magnitude.value == 0 ? 0 : weight / double(magnitude.value);
    }
    [[nodiscard]] double baselineShare(double weight) const
    {
        return magnitude.baseline == 0 ? 0 : weight / double(magnitude.baseline);
    }
    /// "533 ms (12.4 %)"
    [[nodiscard]] QString textWithShare(int64_t weight) const;

    /// After less before: in weights, or in shares if those are compared.
    [[nodiscard]] double change(const Weights& weights) const;
    /// "+12 ms" or "+1.5 %"
    [[nodiscard]] QString changeText(double difference, const QLocale& locale = {}) const;
    [[nodiscard]] QString changeText(const Weights& weights, const QLocale& locale = {}) const
    {
        return changeText(change(weights), locale);
    }
    [[nodiscard]] QString exactChange(const Weights& weights) const;
    /// The baseline's total, in the terms of `change`.
    [[nodiscard]] double baselineTotal() const { return comparesShares ? 1 : double(magnitude.baseline); }
    /// The larger of the two totals, in the same terms.
    [[nodiscard]] double largerTotal() const
    {
        return comparesShares ? 1 : double(std::max(magnitude.value, magnitude.baseline));
    }
    /// The standard deviation that `change` would have between two runs of one program. 0 for exact weights.
    [[nodiscard]] double noise(const Evidence& evidence) const;
    /// The change in standard deviations: infinite for any change in exact weights.
    [[nodiscard]] double clarity(const Evidence& evidence) const;
    /// After over before: infinite for what is new, and 1 for what is in neither.
    [[nodiscard]] double ratio(const Weights& weights) const;
    [[nodiscard]] QString ratioText(const Weights& weights, const QLocale& locale = {}) const;
};

} // namespace emberglass
