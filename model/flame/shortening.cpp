#include "flame/shortening.h"

#include "base/printable.h"

#include <QRegularExpression>

#include <ranges>

namespace emberglass {
namespace {

/// A package, class or function within a name.
struct NamePart {
    QString separator; ///< The one before it.
    QString whole = {};
    QString bare = {}; ///< Without arguments and template parameters.
};

/// The length of `operator<<` or `operator()` at `at`, whose brackets are no brackets.
qsizetype operatorLength(const QString& name, qsizetype at)
{
    static const QRegularExpression symbol(QStringLiteral(R"(\Goperator\s?(\(\)|\[\]|[-+*/%^&|~!=<>,]{1,3}))"));
    return name[at] == 'o' && QStringView(name).mid(at).startsWith(u"operator")
        ? symbol.match(name, at).capturedLength()
        : 0;
}

/// How many letters and digits follow, up to one that may start an operator.
qsizetype wordLength(const QString& name, qsizetype at)
{
    qsizetype end = at;
    while (end < name.size() && name[end].isLetterOrNumber() && operatorLength(name, end) == 0)
        ++end;
    return end - at;
}

QList<NamePart> splitName(const QString& name)
{
    QList<NamePart> parts = {{}};
    int depth = 0;
    bool pastArguments = false;
    for (qsizetype at = 0; at < name.size();) {
        const QChar character = name[at];
        const qsizetype separator = depth > 0             ? 0
            : QStringView(name).mid(at).startsWith(u"::") ? 2
                                                          : character == '.' || character == '/';
        if (separator > 0) {
            parts.append({name.mid(std::exchange(at, at + separator), separator)});
            pastArguments = false;
            continue;
        }
        const QStringView text
            = QStringView(name).mid(at, std::max({qsizetype(1), operatorLength(name, at), wordLength(name, at)}));
        const bool opens = text.size() == 1 && QStringView(u"<([{").contains(character);
        const bool closes = depth > 0 && text.size() == 1 && QStringView(u">)]}").contains(character);
        pastArguments |= opens && character == '(';
        depth += opens;
        parts.back().whole += text;
        if (depth == 0 && !pastArguments)
            parts.back().bare += text;
        depth -= closes;
        at += text.size();
    }
    return parts;
}

} // namespace

QStringList shorterForms(std::string_view name)
{
    constexpr size_t longest = 2000; // More than any box shows, and what bounds the work here.
    const QString whole = name.size() <= longest
        ? printable(name)
        : printable(name.substr(0, longest / 2)) + QChar(u'…') + printable(name.substr(name.size() - longest / 2));
    // A frame's source file, perf's mark of its kind, and Rust's hash.
    static const QRegularExpression annotation(QStringLiteral(R"((?<=.)( \([^()]*\)|_\[[a-z01]\]|::h[0-9a-f]{16})$)"));
    // What follows a function's own name, and means nothing alone: `.cold`, `.func1`, `<init>`, a file's extension.
    static const QRegularExpression suffix(QStringLiteral(
        R"(^(\d.*|cold|isra|part|constprop|(func|gowrap|deferwrap)\d+|abi0|[<{].*|.*\+0x.*|(so|c|cc|cpp|h|hpp|py|java|go|rs|js|rb)(:.*)?|)$)"));
    QStringList tails;
    QString tail;
    const bool mayBeAnnotated = whole.endsWith(')') || whole.endsWith(']') || whole.contains(u"::h");
    const QString plain = mayBeAnnotated ? QString(whole).remove(annotation) : whole;
    const QList<NamePart> parts = splitName(plain);
    for (const NamePart& part : parts | std::views::reverse) {
        const bool isName
            = std::ranges::any_of(part.bare, [](QChar character) { return character.isLetterOrNumber(); });
        const QString text = isName ? part.bare.trimmed() : part.whole;
        tail.prepend(text);
        if (!tails.isEmpty() || !suffix.match(text).hasMatch())
            tails.prepend(tail);
        tail.prepend(part.separator);
    }
    QStringList forms = {whole, plain};
    forms += tails.mid(0, 1) + tails.mid(std::max<qsizetype>(0, tails.size() - 2));
    forms.removeDuplicates();
    return forms;
}

QString fittingForm(const QStringList& forms, double room, const std::function<double(const QString&)>& widthOf)
{
    for (const QString& form : forms) {
        if (widthOf(form) <= room)
            return form;
    }
    const QString& shortest = forms.back();
    constexpr qsizetype leastKept = 2;
    for (auto kept = qsizetype(double(shortest.size()) * room / widthOf(shortest)); kept >= leastKept; --kept) {
        QString start = shortest.left(kept) + QChar(u'…');
        if (!shortest[kept - 1].isHighSurrogate() && widthOf(start) <= room)
            return start;
    }
    return {};
}

} // namespace emberglass
