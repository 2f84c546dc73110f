#pragma once

#include "base/decimal.h"
#include "base/error.h"

#include <vector>

namespace emberglass {

/// A part of a filter's text, in characters.
struct TextSpan {
    qsizetype begin = 0;
    qsizetype end = 0;

    [[nodiscard]] QString in(const QString& text) const { return text.mid(begin, end - begin); }
};

class FilterError : public UsageError {
public:
    FilterError(const QString& message, QString filterText, TextSpan place)
        : UsageError(message)
        , filter(std::move(filterText))
        , span(place)
    {
    }
    QString filter;
    TextSpan span;
};

/// `digits` / 10^`scale` of `unit`.
struct Quantity {
    Int128 digits = 0;
    int scale = 0;
    std::string unit = {};
    double approximate = 0;
};

struct Literal {
    enum class Kind { Text, Number, Bool };
    Kind kind = Kind::Text;
    std::string text = {};
    Quantity number = {};
    TextSpan span = {};
};

struct Condition {
    enum class Op { True, False, Has, Equal, Less, LessOrEqual, Greater, GreaterOrEqual, Match, Not, And, Or };
    Op op = Op::True;
    TextSpan span = {};
    std::string key = {};
    TextSpan keySpan = {};
    std::vector<Literal> values = {}; ///< Equal has several for `in`.
    std::vector<Condition> operands = {};
};

/// Throws a FilterError. Blank text is `true`.
[[nodiscard]] Condition parseFilter(const QString& text);

/// Reads `10ms`, `-3`, `0x1f` or `1.5MiB`.
[[nodiscard]] std::optional<Quantity> parseQuantity(std::string_view text);

} // namespace emberglass
