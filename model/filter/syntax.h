#pragma once

#include "base/decimal.h"
#include "base/error.h"
#include "filter/lexer.h"

#include <vector>

namespace emberglass {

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

/// What is being typed at the end of a filter that is not finished.
struct Typing {
    enum class Kind { Other, Key, ValueOfEquality };
    Kind kind = Kind::Other;
    std::string key = {}; ///< Whose value it is.
    QString word = {}; ///< As far as it has come, without an opening quote.
    qsizetype wordStart = 0;
};

[[nodiscard]] Typing typingAtEndOf(const QString& text);

/// Reads `10ms`, `-3`, `0x1f` or `1.5MiB`.
[[nodiscard]] std::optional<Quantity> parseQuantity(std::string_view text);

} // namespace emberglass
