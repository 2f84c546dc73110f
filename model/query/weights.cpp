#include "query/weights.h"

#include "base/decimal.h"
#include "base/tr.h"
#include "base/units.h"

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

QString WeightScale::changeText(const Weights& weights, const QLocale& locale) const
{
    const double difference = change(weights);
    const QString number = comparesShares ? formatShare(difference, locale) : text(difference, locale);
    return difference > 0 && number[0].isDigit() ? '+' + number : number;
}

QString WeightScale::exactChange(const Weights& weights) const
{
    return comparesShares ? exactFraction(change(weights))
                          : toQString(decimalText(Int128(weights.value) - weights.baseline, decimals));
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
