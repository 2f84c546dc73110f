#include "filter/syntax.h"

#include "base/inputlimits.h"

#include <charconv>

namespace emberglass {
namespace {

using Op = Condition::Op;

class FilterParser {
public:
    explicit FilterParser(QString text)
        : m_text(std::move(text))
    {
        advance();
    }

    Condition parse()
    {
        if (m_kind == Token::End)
            return {};
        Condition condition = parseList(Op::Or, 0);
        if (m_kind != Token::End)
            fail(Tr::tr("Expected “and”, “or” or the end here."));
        return condition;
    }

private:
    enum class Token { End, Word, QuotedKey, Text, Symbol };

    [[noreturn]] void fail(const QString& message) const { throw FilterError(message, m_text, m_span); }

    static bool isWordCharacter(QChar character)
    {
        return character.isLetterOrNumber() || QStringView(u"_.-+").contains(character);
    }

    void advance()
    {
        m_previousEnd = m_span.end;
        qsizetype at = m_span.end;
        while (at < m_text.size() && m_text[at].isSpace())
            ++at;
        m_span = {at, at};
        m_token.clear();
        if (at == m_text.size()) {
            m_kind = Token::End;
        } else if (m_text[at] == '"' || m_text[at] == '`') {
            readQuoted(m_text[at]);
        } else {
            m_kind = isWordCharacter(m_text[at]) ? Token::Word : Token::Symbol;
            const bool takesEquals = QStringView(u"!<>=").contains(m_text[at]);
            for (++at; at < m_text.size()
                 && (m_kind == Token::Word ? isWordCharacter(m_text[at]) : takesEquals && m_text[at] == '=');)
                ++at;
            m_span.end = at;
            m_token = m_span.in(m_text);
        }
    }

    void readQuoted(QChar quote)
    {
        m_kind = quote == '"' ? Token::Text : Token::QuotedKey;
        qsizetype at = m_span.begin + 1;
        for (; at < m_text.size() && m_text[at] != quote; ++at) {
            if (m_text[at] == '\\' && at + 1 < m_text.size() && (m_text[at + 1] == quote || m_text[at + 1] == '\\'))
                ++at;
            m_token += m_text[at];
        }
        m_span.end = std::min(at + 1, m_text.size());
        if (at == m_text.size())
            fail(Tr::tr("The closing %1 is missing.").arg(quote));
    }

    bool accept(QStringView token)
    {
        if ((m_kind != Token::Word && m_kind != Token::Symbol) || m_token != token)
            return false;
        advance();
        return true;
    }

    void expect(QStringView token)
    {
        if (!accept(token))
            fail(Tr::tr("Expected “%1” here.").arg(token));
    }

    Condition parseList(Op op, int depth)
    {
        Condition list = {op, m_span};
        do
            list.operands.push_back(op == Op::Or ? parseList(Op::And, depth) : parseOperand(depth));
        while (accept(op == Op::Or ? u"or" : u"and"));
        list.span.end = m_previousEnd;
        return list.operands.size() == 1 ? std::move(list.operands[0]) : std::move(list);
    }

    Condition parseOperand(int depth)
    {
        if (depth > limits::nesting)
            fail(Tr::tr("The filter is nested beyond the limit of %1.").arg(limits::nesting));
        const qsizetype begin = m_span.begin;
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
        condition.span = {begin, m_previousEnd};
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
        if (m_kind != Token::Word && m_kind != Token::QuotedKey)
            fail(Tr::tr("Expected the name of an attribute here."));
        Condition condition = {op, m_span, m_token.toStdString(), m_span};
        advance();
        return condition;
    }

    Condition parseTest()
    {
        Condition test = takeKey(Op::Equal);
        if (accept(u"in")) {
            expect(u"(");
            do
                test.values.push_back(takeLiteral());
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
            test.values.push_back(takeLiteral());
            if (op == Op::Not)
                return negated(std::move(test));
            test.op = op;
            return test;
        }
        fail(Tr::tr("Expected =, !=, <, <=, >, >=, ~ or “in” here."));
    }

    Literal takeLiteral()
    {
        Literal literal = {Literal::Kind::Text, m_token.toStdString(), {}, m_span};
        if (m_kind == Token::Word && (m_token == u"true" || m_token == u"false")) {
            literal.kind = Literal::Kind::Bool;
        } else if (const auto number = m_kind == Token::Word ? parseQuantity(literal.text) : std::nullopt) {
            literal.kind = Literal::Kind::Number;
            literal.number = *number;
        } else if (m_kind != Token::Text) {
            fail(Tr::tr("Expected a value here: \"text\" in double quotes, a number, true or false."));
        }
        advance();
        return literal;
    }

    QString m_text;
    Token m_kind = Token::End;
    QString m_token;
    TextSpan m_span;
    qsizetype m_previousEnd = 0;
};

} // namespace

Condition parseFilter(const QString& text)
{
    return FilterParser(text).parse();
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
