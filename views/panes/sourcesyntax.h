#pragma once

#include <QSet>
#include <QString>

#include <vector>

namespace emberglass {

struct Token {
    enum class Kind { Keyword, Text, Number, Comment };
    Kind kind;
    qsizetype begin;
    qsizetype end;
};

/// Just enough of a language to colour it.
class Syntax {
public:
    /// By the file's extension. An unknown one gets no colours.
    explicit Syntax(const QString& path = {});

    /// `open` holds what would end the comment or text that the line starts in, and is updated for the next line.
    [[nodiscard]] std::vector<Token> tokensOf(const QString& line, QStringView& open) const;

private:
    QSet<QString> m_keywords;
    bool m_usesHashComments = false;
};

} // namespace emberglass
