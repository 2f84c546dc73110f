#include "base/decimal.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace emberglass {
namespace {

struct Scientific {
    Int128 digits = 0;
    int64_t exponent = 0;
    bool rounded = false;
};

bool takeSign(std::string_view& text)
{
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    return negative;
}

std::optional<Scientific> parseScientific(std::string_view text)
{
    constexpr Int128 full = Int128(1) << 100;
    Scientific number;
    const bool negative = takeSign(text);
    bool afterPoint = false;
    bool anyDigit = false;
    for (; !text.empty() && text[0] != 'e' && text[0] != 'E'; text.remove_prefix(1)) {
        if (text[0] == '.' && !afterPoint) {
            afterPoint = true;
            continue;
        }
        if (text[0] < '0' || text[0] > '9')
            return {};
        anyDigit = true;
        number.exponent -= afterPoint;
        if (number.digits < full) {
            number.digits = number.digits * 10 + (text[0] - '0');
        } else {
            ++number.exponent;
            number.rounded |= text[0] != '0';
        }
    }
    if (!anyDigit)
        return {};
    if (!text.empty()) {
        text.remove_prefix(1);
        const bool negativeExponent = takeSign(text);
        uint16_t exponent = 0;
        const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), exponent);
        if (fault != std::errc() || end != text.data() + text.size())
            return {};
        number.exponent += negativeExponent ? -exponent : exponent;
    }
    if (negative)
        number.digits = -number.digits;
    return number;
}

Int128 dividedRounding(Int128 number, int64_t divisor)
{
    return (number + (number < 0 ? -divisor : divisor) / 2) / divisor;
}

} // namespace

bool looksLikeDecimal(std::string_view text)
{
    return parseScientific(text).has_value();
}

std::optional<Decimal> parseDecimal(std::string_view text)
{
    const std::optional<Scientific> parsed = parseScientific(text);
    if (!parsed)
        return {};
    auto [digits, exponent, rounded] = *parsed;
    const auto fits = [](Int128 number) { return number == saturated(number); };
    for (; exponent > 0 && digits != 0 && fits(digits); --exponent)
        digits *= 10;
    for (; exponent < 0 && digits != 0 && (digits % 10 == 0 || exponent < -greatestScale || !fits(digits));
         ++exponent) {
        rounded |= digits % 10 != 0;
        digits = dividedRounding(digits, 10);
    }
    if (!fits(digits))
        return {};
    return Decimal{int64_t(digits), digits == 0 ? 0 : int(-exponent), rounded};
}

std::optional<Decimal> toDecimal(double value)
{
    return parseDecimal(doubleText(value));
}

Int128 rescaled(const Decimal& number, int scale)
{
    if (scale >= number.scale)
        return Int128(number.digits) * powerOfTen(scale - number.scale);
    return dividedRounding(number.digits, powerOfTen(number.scale - scale));
}

std::string decimalText(Int128 digits, int scale)
{
    for (; scale > 0 && digits % 10 == 0; --scale)
        digits /= 10;
    std::string text = (digits < 0 ? "-" : "") + std::to_string(uint64_t(digits < 0 ? -digits : digits));
    if (scale == 0)
        return text;
    const size_t sign = digits < 0;
    if (const size_t length = text.size() - sign; length <= size_t(scale))
        text.insert(sign, scale + 1 - length, '0');
    return text.insert(text.size() - scale, 1, '.');
}

std::string doubleText(double value)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

int64_t powerOfTen(int exponent)
{
    int64_t power = 1;
    for (; exponent > 0; --exponent)
        power *= 10;
    return power;
}

int64_t saturated(Int128 number)
{
    constexpr int64_t most = std::numeric_limits<int64_t>::max();
    return int64_t(std::clamp<Int128>(number, -most, most));
}

} // namespace emberglass
