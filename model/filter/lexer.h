#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace emberglass {

/// A part of a filter's text, in characters.
struct TextSpan {
    qsizetype begin = 0;
    qsizetype end = 0;

    [[nodiscard]] QString in(const QString& text) const { return text.mid(begin, end - begin); }
};

struct FilterToken {
    enum class Kind {
        End,
        Word, ///< A key, a keyword or a number: `thread.name`, `and`, `-1.5ms`.
        QuotedKey, ///< In backticks.
        Text, ///< In double quotes.
        Symbol,
    };
    Kind kind = Kind::End;
    QString text = {}; ///< Without quotes and escapes.
    TextSpan span = {};
    bool lacksClosingQuote = false;
};

/// Any text has tokens. The last is always End.
[[nodiscard]] std::vector<FilterToken> tokensOfFilter(const QString& filter);

/// What reads back as a Text token with that text.
[[nodiscard]] QString textLiteral(std::string_view text);

/// What reads back as that key: the key itself where it can stand bare, and else in backticks.
[[nodiscard]] QString keyLiteral(std::string_view key);

} // namespace emberglass
