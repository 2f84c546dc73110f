#include "filter/lexer.h"

#include "base/tr.h"

#include <algorithm>
#include <array>

namespace emberglass {
namespace {

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || QStringView(u"_.-+").contains(character);
}

FilterToken quotedTokenAt(const QString& filter, qsizetype begin)
{
    const QChar quote = filter[begin];
    FilterToken token = {quote == '"' ? FilterToken::Kind::Text : FilterToken::Kind::QuotedKey};
    qsizetype at = begin + 1;
    for (; at < filter.size() && filter[at] != quote; ++at) {
        if (filter[at] == '\\' && at + 1 < filter.size() && (filter[at + 1] == quote || filter[at + 1] == '\\'))
            ++at;
        token.text += filter[at];
    }
    token.lacksClosingQuote = at == filter.size();
    token.span = {begin, at + !token.lacksClosingQuote};
    return token;
}

FilterToken tokenAt(const QString& filter, qsizetype begin)
{
    while (begin < filter.size() && filter[begin].isSpace())
        ++begin;
    if (begin == filter.size())
        return {.span = {begin, begin}};
    if (filter[begin] == '"' || filter[begin] == '`')
        return quotedTokenAt(filter, begin);
    const bool isWord = isWordCharacter(filter[begin]);
    const bool takesEquals = QStringView(u"!<>=").contains(filter[begin]);
    TextSpan span = {begin, begin + 1};
    while (span.end < filter.size()
           && (isWord ? isWordCharacter(filter[span.end]) : takesEquals && filter[span.end] == '='))
        ++span.end;
    return {isWord ? FilterToken::Kind::Word : FilterToken::Kind::Symbol, span.in(filter), span};
}

QString quotedWith(QChar quote, QString text)
{
    return quote + text.replace('\\', "\\\\").replace(quote, '\\' + QString(quote)) + quote;
}

} // namespace

std::vector<FilterToken> tokensOfFilter(const QString& filter)
{
    std::vector<FilterToken> tokens = {tokenAt(filter, 0)};
    while (tokens.back().kind != FilterToken::Kind::End)
        tokens.push_back(tokenAt(filter, tokens.back().span.end));
    return tokens;
}

QString textLiteral(std::string_view text)
{
    return quotedWith('"', toQString(text));
}

QString keyLiteral(std::string_view key)
{
    constexpr std::array<std::string_view, 7> keywords = {"not", "and", "or", "in", "has", "true", "false"};
    const QString text = toQString(key);
    const FilterToken first = tokenAt(text, 0);
    // One that starts with a digit or has a sign in it would parse, but would look like arithmetic.
    const bool canStandBare = first.kind == FilterToken::Kind::Word && first.text == text
        && (text[0].isLetter() || text[0] == '_') && key.find_first_of("+-") == std::string_view::npos
        && !std::ranges::contains(keywords, key);
    return canStandBare ? text : quotedWith('`', text);
}

} // namespace emberglass
