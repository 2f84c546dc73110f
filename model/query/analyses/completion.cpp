#include "query/analyses/completion.h"

#include "base/error.h"
#include "filter/editing.h"
#include "filter/syntax.h"
#include "query/analyses/tally.h"

namespace emberglass {
namespace {

constexpr qsizetype mostCompletions = 100;

QStringList valuesHolding(const Result& result, size_t column, const QString& part, const std::stop_token& stop)
{
    const EventType& type = *result.events().type;
    QStringList words;
    for (const ValueTally& tally :
         tallyValues(EventScope(result, {}, {}, stop), type, column, stop).value_or(std::vector<ValueTally>())) {
        throwIfStopped(stop);
        if (!tally.value)
            continue;
        const QString literal = valueLiteral(type.attributes[column], *tally.value, result.profile().code.strings);
        if (tokensOfFilter(literal).front().text.contains(part, Qt::CaseInsensitive))
            words << literal;
        if (words.size() == mostCompletions)
            break;
    }
    return words;
}

/// Those that start with `part` come first.
QStringList keysHolding(const EventType& type, const QString& part)
{
    QStringList starting;
    QStringList others;
    for (const Attribute& attribute : type.attributes) {
        if (const qsizetype at = toQString(attribute.key).indexOf(part, 0, Qt::CaseInsensitive); at >= 0)
            (at == 0 ? starting : others) << keyLiteral(attribute.key);
    }
    return starting + others;
}

} // namespace

Completions completeFilter(const Result& result, const QString& beforeCursor, const std::stop_token& stop)
{
    const EventType& type = *result.events().type;
    const Typing typing = typingAtEndOf(beforeCursor);
    if (typing.kind == Typing::Kind::Key)
        return {typing.wordStart, keysHolding(type, typing.word)};
    if (const std::optional<size_t> column = type.findAttribute(typing.key);
        column && typing.kind == Typing::Kind::ValueOfEquality)
        return {typing.wordStart, valuesHolding(result, *column, typing.word, stop)};
    return {typing.wordStart};
}

} // namespace emberglass
