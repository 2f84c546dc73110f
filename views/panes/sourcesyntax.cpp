#include "panes/sourcesyntax.h"

#include <QStringList>

#include <array>
#include <span>

namespace emberglass {
namespace {

struct Language {
    const char* extensions;
    bool usesHashComments;
    const char* keywords;
};

constexpr const char* commonKeywords = "break continue else false for if return true while";
constexpr std::array<Language, 7> languages = {{
    {"c h cc cpp cxx hh hpp hxx inl tcc cu m mm", false,
     "auto bool case catch char class const constexpr default define delete do double endif enum explicit extern float "
     "goto ifdef ifndef include inline int long "
     "namespace new noexcept nullptr operator override private protected public short signed sizeof static struct "
     "switch template this throw try typedef "
     "typename union unsigned using virtual void volatile"},
    {"java kt scala groovy cs", false,
     "abstract assert boolean byte case catch char class def default do double enum extends final finally float fun "
     "implements import instanceof int interface long "
     "native new null package private protected public record short static super switch synchronized this throw throws "
     "try val var void volatile"},
    {"go", false,
     "case chan const default defer fallthrough func go goto import interface map nil package range select struct "
     "switch type var"},
    {"rs", false,
     "as async await const crate dyn enum fn impl in let loop match mod move mut pub ref self static struct trait type "
     "unsafe use where"},
    {"js mjs cjs jsx ts tsx php", false,
     "async await case catch class const default do export extends finally function import in instanceof let new null "
     "of static switch this throw try typeof var yield"},
    {"py pyi", true,
     "False None True and as assert async await class def del elif except finally from global import in is lambda "
     "nonlocal not or pass raise try with yield"},
    {"rb pl pm sh", true,
     "begin case class def do done elsif end ensure fi module my nil rescue self sub then unless until when yield"},
}};

/// Just past `closer`, or -1.
qsizetype endOfQuoted(const QString& line, qsizetype from, QStringView closer)
{
    for (qsizetype i = from; i < line.size(); ++i) {
        if (QStringView(line).mid(i).startsWith(closer))
            return i + closer.size();
        i += line[i] == '\\' && closer != u"*/";
    }
    return -1;
}

} // namespace

Syntax::Syntax(const QString& path)
{
    for (const Language& language : languages) {
        if (!QString(language.extensions).split(' ').contains(path.section('.', -1), Qt::CaseInsensitive))
            continue;
        const QStringList words = (QString(commonKeywords) + ' ' + language.keywords).split(' ');
        m_keywords = {words.begin(), words.end()};
        m_usesHashComments = language.usesHashComments;
    }
}

std::vector<Token> Syntax::tokensOf(const QString& line, QStringView& open) const
{
    static constexpr std::array<std::pair<QStringView, QStringView>, 4> spanning
        = {{{u"/*", u"*/"}, {u"\"\"\"", u"\"\"\""}, {u"'''", u"'''"}, {u"`", u"`"}}};
    std::vector<Token> tokens;
    for (qsizetype begin = 0, end = 0; begin < line.size() && !m_keywords.isEmpty(); begin = end) {
        const QStringView rest = QStringView(line).mid(begin);
        end = begin;
        for (const auto& [opener, closer] : std::span(spanning).subspan(m_usesHashComments)) {
            if (open.isEmpty() && rest.startsWith(opener)) {
                open = closer;
                end += opener.size();
            }
        }
        if (!open.isEmpty()) {
            const qsizetype closed = endOfQuoted(line, end, open);
            end = closed < 0 ? line.size() : closed;
            tokens.push_back({open == u"*/" ? Token::Kind::Comment : Token::Kind::Text, begin, end});
            open = closed < 0 ? open : QStringView();
        } else if (rest.startsWith(m_usesHashComments ? QStringView(u"#") : QStringView(u"//"))) {
            tokens.push_back({Token::Kind::Comment, begin, end = line.size()});
        } else if (const qsizetype closed
                   = rest[0] == '"' || rest[0] == '\'' ? endOfQuoted(line, begin + 1, rest.first(1)) : -1;
                   closed > 0) {
            tokens.push_back({Token::Kind::Text, begin, end = closed});
        } else {
            while (end < line.size() && (line[end].isLetterOrNumber() || line[end] == '_'))
                ++end;
            if (rest[0].isDigit() || (end > begin && m_keywords.contains(line.mid(begin, end - begin))))
                tokens.push_back({rest[0].isDigit() ? Token::Kind::Number : Token::Kind::Keyword, begin, end});
            end = std::max(end, begin + 1);
        }
    }
    return tokens;
}

} // namespace emberglass
