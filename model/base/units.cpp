#include "base/units.h"

#include "base/decimal.h"
#include "base/hashing.h"
#include "base/tr.h"

#include <QDateTime>

#include <cmath>
#include <span>

namespace emberglass {
namespace {

constexpr int64_t second = 1'000'000'000;

struct Step {
    double size;
    const char* symbol;
};

QString withThreeDigits(double value, const QLocale& locale)
{
    int decimals = std::abs(value) >= 99.95 ? 0 : std::abs(value) >= 9.995 ? 1 : 2;
    while (decimals > 0 && std::fmod(std::round(value * double(powerOfTen(decimals))), 10) == 0)
        --decimals;
    return locale.toString(value, 'f', decimals);
}

QString inSteps(double value, std::initializer_list<Step> steps, const QLocale& locale)
{
    Step chosen = *steps.begin();
    for (const Step& step : steps) {
        if (std::abs(value) >= step.size * 0.9995)
            chosen = step;
    }
    return withThreeDigits(value / chosen.size, locale) + ' ' + QString::fromUtf8(chosen.symbol);
}

QString plainNumber(double value, const QLocale& locale)
{
    if (value == std::floor(value) && std::abs(value) < 1e19)
        return locale.toString(value, 'f', 0);
    return locale.toString(value, 'g', std::abs(value) >= 1000 ? 12 : 6);
}

} // namespace

Unit unitNamed(std::string_view name)
{
    static const HashMap<std::string_view, Unit> known = [] {
        HashMap<std::string_view, Unit> all;
        const auto add = [&](Dimension dimension, int64_t factor, std::initializer_list<std::string_view> names) {
            for (const std::string_view spelling : names)
                all[spelling] = {dimension, factor};
        };
        add(Dimension::None, 1, {"", "1", "count", "samples", "{sample}"});
        add(Dimension::Time, 1, {"ns", "nanosecond", units::nanoseconds});
        add(Dimension::Time, 1'000, {"us", "µs", "microsecond", "microseconds"});
        add(Dimension::Time, 1'000'000, {"ms", "millisecond", "milliseconds"});
        add(Dimension::Time, second, {"s", "second", "seconds"});
        add(Dimension::Time, 60 * second, {"min", "minutes"});
        add(Dimension::Time, 3600 * second, {"h", "hours"});
        add(Dimension::Size, 1, {"B", "By", "byte", units::bytes});
        add(Dimension::Size, 1'000, {"kB", "KB"});
        add(Dimension::Size, 1'000'000, {"MB"});
        add(Dimension::Size, 1'000'000'000, {"GB"});
        add(Dimension::Size, 1 << 10, {"KiB", "KiBy", "kilobytes"});
        add(Dimension::Size, 1 << 20, {"MiB", "MiBy", "megabytes"});
        add(Dimension::Size, 1 << 30, {"GiB", "GiBy", "gigabytes"});
        add(Dimension::Size, int64_t(1) << 40, {"TiB"});
        add(Dimension::Fraction, 1, {units::fraction});
        add(Dimension::Frequency, 1, {"Hz", units::hertz});
        add(Dimension::Address, 1, {units::address});
        add(Dimension::Date, 1, {units::date});
        return all;
    }();
    return valueOr(known, name, {Dimension::Other, 1});
}

bool sameUnit(std::string_view first, std::string_view other)
{
    const Unit unit = unitNamed(first);
    return unit.dimension == Dimension::Other ? first == other : unit == unitNamed(other);
}

std::optional<std::string> commonUnit(const std::string& first, const std::string& other)
{
    if (sameUnit(first, other))
        return first;
    const Dimension dimension = unitNamed(first).dimension;
    if (dimension != unitNamed(other).dimension || dimension == Dimension::Other)
        return {};
    return dimension == Dimension::Time ? units::nanoseconds : units::bytes;
}

int64_t conversionFactor(std::string_view from, std::string_view to)
{
    return unitNamed(from).factor / unitNamed(to).factor;
}

QString formatQuantity(double value, std::string_view unitName, const QLocale& locale)
{
    const Unit unit = unitNamed(unitName);
    const double base = value * double(unit.factor);
    if (!std::isfinite(base))
        return locale.toString(base);
    switch (unit.dimension) {
    case Dimension::Time:
        if (value == 0)
            return QStringLiteral("0");
        return inSteps(base, {{1, "ns"}, {1e3, "µs"}, {1e6, "ms"}, {1e9, "s"}, {60e9, "min"}, {3600e9, "h"}}, locale);
    case Dimension::Size:
        return inSteps(base, {{1, "B"}, {0x1p10, "KiB"}, {0x1p20, "MiB"}, {0x1p30, "GiB"}, {0x1p40, "TiB"}}, locale);
    case Dimension::Frequency: return inSteps(base, {{1, "Hz"}, {1e3, "kHz"}, {1e6, "MHz"}, {1e9, "GHz"}}, locale);
    case Dimension::Fraction: return formatShare(base, locale);
    case Dimension::Date:
        return QDateTime::fromMSecsSinceEpoch(qint64(std::clamp(base / 1e6, -1e15, 1e15)))
            .toString(QStringLiteral("yyyy-MM-dd HH:mm:ss.zzz"));
    case Dimension::Other: return plainNumber(value, locale) + ' ' + toQString(unitName);
    case Dimension::Address:
    case Dimension::None: break;
    }
    return plainNumber(value, locale);
}

QString formatShare(double share, const QLocale& locale)
{
    const double percent = share * 100;
    if (percent != 0 && std::abs(percent) < 0.005)
        return (percent < 0 ? "> -" : "< ") + locale.toString(0.01, 'f', 2) + " %";
    return locale.toString(percent, 'f', percent != 0 && std::abs(percent) < 0.995 ? 2 : 1) + " %";
}

} // namespace emberglass
