#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace emberglass {

__extension__ using Int128 = __int128;

/// `digits` / 10^`scale`, so that 0.1 + 0.2 is 0.3.
struct Decimal {
    int64_t digits = 0;
    int scale = 0;
    bool rounded = false; ///< The text had more digits than fit.

    bool operator==(const Decimal&) const = default;
};

constexpr int greatestScale = 18;

/// Reads all of `text` as `12`, `-0.25`, `6.` or `1.5e+06`. Nothing if it is no number, or is beyond ±2^63.
[[nodiscard]] std::optional<Decimal> parseDecimal(std::string_view text);
/// Whether `text` has the form of a number, however large.
[[nodiscard]] bool looksLikeDecimal(std::string_view text);
/// The shortest decimal that reads back as `value`.
[[nodiscard]] std::optional<Decimal> toDecimal(double value);
/// The digits at another scale, rounded to the nearest.
[[nodiscard]] Int128 rescaled(const Decimal& number, int scale);
/// Exact, with no exponent and no trailing zeros, whatever the locale. `digits` must lie within ±2^64.
[[nodiscard]] std::string decimalText(Int128 digits, int scale);
[[nodiscard]] std::string doubleText(double value);
[[nodiscard]] int64_t powerOfTen(int exponent);
[[nodiscard]] int64_t saturated(Int128 number);

} // namespace emberglass
