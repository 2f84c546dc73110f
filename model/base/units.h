#pragma once

#include <QLocale>
#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace emberglass {

enum class Dimension { None, Time, Size, Fraction, Frequency, Address, Date, Other };

/// What a unit's name means. `factor` leads to nanoseconds or bytes.
struct Unit {
    Dimension dimension = Dimension::None;
    int64_t factor = 1;

    bool operator==(const Unit&) const = default;
};

/// The names that readers give to units which their format marks in another way.
namespace units {
constexpr const char* nanoseconds = "nanoseconds";
constexpr const char* bytes = "bytes";
constexpr const char* fraction = "fraction";
constexpr const char* hertz = "hertz";
constexpr const char* address = "address";
constexpr const char* date = "date"; ///< Nanoseconds since 1970.
} // namespace units

[[nodiscard]] Unit unitNamed(std::string_view name);
/// True for `ns` and `nanoseconds`; false for `ns` and `ms`.
[[nodiscard]] bool sameUnit(std::string_view first, std::string_view other);
/// A unit that both can be given in without rounding. Nothing if they measure different things.
[[nodiscard]] std::optional<std::string> commonUnit(const std::string& first, const std::string& other);
/// How many of `to`, which `commonUnit` gave, make one of `from`.
[[nodiscard]] int64_t conversionFactor(std::string_view from, std::string_view to);
/// For people: "533 ms", "1.2 GiB", "12,345".
[[nodiscard]] QString formatQuantity(double value, std::string_view unit, const QLocale& locale = {});
/// "12.4 %". Something is never rounded to nothing.
[[nodiscard]] QString formatShare(double share, const QLocale& locale = {});

} // namespace emberglass
