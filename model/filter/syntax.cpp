#include "filter/syntax.h"

#include "base/inputlimits.h"

#include <charconv>

namespace emberglass {
namespace {

using Op = Condition::Op;

class FilterParser {
public:
    FilterParser(QString text, std::vector<FilterToken> tokens)
        : m_text(std::move(text))
        , m_tokens(std::move(tokens))
    {
    }

    Condition parse()
    {
        if (token().kind == Kind::End) {
            m_wantedAtEnd.kind = Typing::Kind::Key;
            return {};
        }
        Condition condition = parseList(Op::Or, 0);
        if (token().kind != Kind::End)
            fail(Tr::tr("Expected “and”, “or” or the end here."));
        return condition;
    }

    /// What would have had to come next, if `parse` ran into the end.
    [[nodiscard]] const Typing& wantedAtEnd() const { return m_wantedAtEnd; }

private:
    using Kind = FilterToken::Kind;

    [[nodiscard]] const FilterToken& token() const
    {
        const FilterToken& current = m_tokens[m_position];
        if (current.lacksClosingQuote)
            fail(Tr::tr("The closing %1 is missing.").arg(m_text[current.span.begin]));
        return current;
    }

    [[nodiscard]] qsizetype previousEnd() const { return m_tokens[m_position - 1].span.end; }

    [[noreturn]] void fail(const QString& message) const
    {
        throw FilterError(message, m_text, m_tokens[m_position].span);
    }

    bool accept(QStringView text)
    {
        if ((token().kind != Kind::Word && token().kind != Kind::Symbol) || token().text != text)
            return false;
        ++m_position;
        return true;
    }

    void expect(QStringView token)
    {
        if (!accept(token))
            fail(Tr::tr("Expected “%1” here.").arg(token));
    }

    Condition parseList(Op op, int depth)
    {
        Condition list = {op, token().span};
        do
            list.operands.push_back(op == Op::Or ? parseList(Op::And, depth) : parseOperand(depth));
        while (accept(op == Op::Or ? u"or" : u"and"));
        list.span.end = previousEnd();
        return list.operands.size() == 1 ? std::move(list.operands[0]) : std::move(list);
    }

    Condition parseOperand(int depth)
    {
        if (depth > limits::nesting)
            fail(Tr::tr("The filter is nested beyond the limit of %1.").arg(limits::nesting));
        const qsizetype begin = token().span.begin;
        Condition condition;
        if (accept(u"not")) {
            condition = negated(parseOperand(depth + 1));
        } else if (accept(u"(")) {
            condition = parseList(Op::Or, depth + 1);
            expect(u")");
        } else if (accept(u"false")) {
            condition.op = Op::False;
        } else if (accept(u"has")) {
            expect(u"(");
            condition = takeKey(Op::Has);
            expect(u")");
        } else if (!accept(u"true")) {
            condition = parseTest();
        }
        condition.span = {begin, previousEnd()};
        return condition;
    }

    static Condition negated(Condition operand)
    {
        Condition negation = {Op::Not};
        negation.operands.push_back(std::move(operand));
        return negation;
    }

    Condition takeKey(Op op)
    {
        if (token().kind == Kind::End)
            m_wantedAtEnd.kind = Typing::Kind::Key;
        if (token().kind != Kind::Word && token().kind != Kind::QuotedKey)
            fail(Tr::tr("Expected the name of an attribute here."));
        Condition condition = {op, token().span, token().text.toStdString(), token().span};
        ++m_position;
        return condition;
    }

    Condition parseTest()
    {
        Condition test = takeKey(Op::Equal);
        if (accept(u"in")) {
            expect(u"(");
            do
                test.values.push_back(takeLiteral(test));
            while (accept(u","));
            expect(u")");
            return test;
        }
        constexpr auto operators = std::to_array<std::pair<QStringView, Op>>({{u"=", Op::Equal},
                                                                              {u"==", Op::Equal},
                                                                              {u"!=", Op::Not},
                                                                              {u"<", Op::Less},
                                                                              {u"<=", Op::LessOrEqual},
                                                                              {u">", Op::Greater},
                                                                              {u">=", Op::GreaterOrEqual},
                                                                              {u"~", Op::Match}});
        for (const auto& [symbol, op] : operators) {
            if (!accept(symbol))
                continue;
            test.op = op == Op::Not ? Op::Equal : op;
            test.values.push_back(takeLiteral(test));
            return op == Op::Not ? negated(std::move(test)) : test;
        }
        fail(Tr::tr("Expected =, !=, <, <=, >, >=, ~ or “in” here."));
    }

    Literal takeLiteral(const Condition& test)
    {
        if (token().kind == Kind::End && test.op == Op::Equal)
            m_wantedAtEnd = {Typing::Kind::ValueOfEquality, test.key};
        Literal literal = {Literal::Kind::Text, token().text.toStdString(), {}, token().span};
        if (token().kind == Kind::Word && (token().text == u"true" || token().text == u"false")) {
            literal.kind = Literal::Kind::Bool;
        } else if (const auto number = token().kind == Kind::Word ? parseQuantity(literal.text) : std::nullopt) {
            literal.kind = Literal::Kind::Number;
            literal.number = *number;
        } else if (token().kind != Kind::Text) {
            fail(Tr::tr("Expected a value here: \"text\" in double quotes, a number, true or false."));
        }
        ++m_position;
        return literal;
    }

    QString m_text;
    std::vector<FilterToken> m_tokens;
    size_t m_position = 0;
    Typing m_wantedAtEnd;
};

} // namespace

Condition parseFilter(const QString& text)
{
    return FilterParser(text, tokensOfFilter(text)).parse();
}

Typing typingAtEndOf(const QString& text)
{
    // The parser gets all but the last word, and what it then misses is what that word is to become.
    std::vector<FilterToken> tokens = tokensOfFilter(text);
    FilterToken word = tokens.back();
    if (tokens.size() > 1) {
        const auto last = tokens.end() - 2;
        if (last->lacksClosingQuote || (last->kind == FilterToken::Kind::Word && last->span.end == text.size())) {
            word = *last;
            tokens.erase(last);
        }
    }
    FilterParser parser(text, std::move(tokens));
    try {
        parser.parse();
    } catch (const FilterError&) { // NOLINT(bugprone-empty-catch): it is expected to miss something.
    }
    Typing typing = parser.wantedAtEnd();
    if (typing.kind == Typing::Kind::Key && word.kind == FilterToken::Kind::Text)
        return {};
    typing.word = word.text;
    typing.wordStart = word.span.begin;
    return typing;
}

std::optional<Quantity> parseQuantity(std::string_view text)
{
    const int sign = text.starts_with('-') ? -1 : 1;
    const std::string_view magnitude = text.substr(sign < 0);
    const bool isHex = magnitude.starts_with("0x") || magnitude.starts_with("0X");
    uint64_t whole = 0;
    const auto [end, fault]
        = std::from_chars(magnitude.data() + (isHex ? 2 : 0), text.data() + text.size(), whole, isHex ? 16 : 10);
    if (fault == std::errc() && end == text.data() + text.size())
        return Quantity{sign * Int128(whole), 0, {}, sign * double(whole)};

    double approximate = 0;
    const auto [unit, status] = std::from_chars(text.data(), text.data() + text.size(), approximate);
    const std::string_view digits = text.substr(0, unit - text.data());
    if (isHex || status != std::errc() || !looksLikeDecimal(digits))
        return {};
    const std::optional<Decimal> exact = parseDecimal(digits);
    const Int128 large = Int128(std::clamp(approximate, -1e25, 1e25));
    return Quantity{exact ? exact->digits : large, exact ? exact->scale : 0, std::string(text.substr(digits.size())),
                    approximate};
}

} // namespace emberglass
