#include "query/weights.h"

#include "base/decimal.h"
#include "base/tr.h"
#include "base/units.h"

#include <algorithm>
#include <cmath>

namespace emberglass {

QString WeightScale::text(double weight, const QLocale& locale) const
{
    return formatQuantity(weight / double(powerOfTen(decimals)), unit, locale);
}

std::string WeightScale::exactText(int64_t weight) const
{
    return decimalText(weight, decimals);
}

QString WeightScale::textWithShare(int64_t weight) const
{
    return QStringLiteral("%1 (%2)").arg(text(double(weight)), formatShare(share(double(weight))));
}

double WeightScale::change(const Weights& weights) const
{
    if (comparesShares)
        return share(double(weights.value)) - baselineShare(double(weights.baseline));
    return double(Int128(weights.value) - weights.baseline);
}

QString WeightScale::changeText(double difference, const QLocale& locale) const
{
    const QString number = comparesShares ? formatShare(difference, locale) : text(difference, locale);
    return difference > 0 && number[0].isDigit() ? '+' + number : number;
}

QString WeightScale::exactChange(const Weights& weights) const
{
    return comparesShares ? exactFraction(change(weights))
                          : toQString(decimalText(Int128(weights.value) - weights.baseline, decimals));
}

// Samples are taken to fall independently, so each count is Poisson.
double WeightScale::noise(const Evidence& evidence) const
{
    const double ofAfter = comparesShares ? share(1) : 1;
    const double ofBefore = comparesShares ? baselineShare(1) : 1;
    const double observed = evidence.after.squares * ofAfter * ofAfter + evidence.before.squares * ofBefore * ofBefore;
    // A side that has no sample here is no surer for that: it may just be sampled more coarsely. So this is also worked
    // out from how the samples of both would be spread if nothing had changed.
    const auto meanOf = [](int64_t weight, const Sampling& sampling, double ofWholeSide) {
        return sampling.count >= 1 ? std::abs(double(weight)) / sampling.count : ofWholeSide;
    };
    const double unchanged = (evidence.after.count + evidence.before.count)
        * meanOf(evidence.weights.value, evidence.after, meanSampleWeights[0]) * ofAfter
        * meanOf(evidence.weights.baseline, evidence.before, meanSampleWeights[1]) * ofBefore;
    // Where the other side is exact, it tells how many samples to expect.
    const double expected = meanSampleWeights[1] == 0
        ? std::abs(double(evidence.weights.baseline)) * ofBefore * meanSampleWeights[0] * ofAfter
        : meanSampleWeights[0] == 0
        ? std::abs(double(evidence.weights.value)) * ofAfter * meanSampleWeights[1] * ofBefore
        : 0;
    // A share cannot vary by much if it is nearly all.
    const double room = comparesShares
        ? 1 - (share(double(evidence.weights.value)) + baselineShare(double(evidence.weights.baseline))) / 2
        : 1;
    return std::sqrt(std::max({observed, unchanged, expected, 0.0}) * std::clamp(room, 0.0, 1.0));
}

double WeightScale::clarity(const Evidence& evidence) const
{
    const double size = std::abs(change(evidence.weights));
    return size == 0 ? 0 : noise(evidence) > 0 ? size / noise(evidence) : HUGE_VAL;
}

double WeightScale::ratio(const Weights& weights) const
{
    if (weights.baseline == 0)
        return weights.value == 0 ? 1 : HUGE_VAL;
    return comparesShares ? share(double(weights.value)) / baselineShare(double(weights.baseline))
                          : double(weights.value) / double(weights.baseline);
}

QString WeightScale::ratioText(const Weights& weights, const QLocale& locale) const
{
    if (weights.isZero())
        return {};
    if (weights.baseline == 0 || weights.value == 0)
        return weights.baseline == 0 ? Tr::tr("new") : Tr::tr("gone");
    return locale.toString(ratio(weights), 'f', 2) + QChar(u'×');
}

} // namespace emberglass
