#include "query/analyses/completion.h"

#include "base/error.h"
#include "filter/editing.h"
#include "query/analyses/tally.h"

#include <QRegularExpression>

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
        const QString literal = tally.value
            ? valueLiteral(type.attributes[column], *tally.value, result.profile().code.strings)
            : QString();
        if (tally.value && literal.contains(part, Qt::CaseInsensitive))
            words << literal;
        if (words.size() == mostCompletions)
            break;
    }
    return words;
}

} // namespace

Completions completeFilter(const Result& result, const QString& beforeCursor, const std::stop_token& stop)
{
    // Each reads whole quoted texts from the start, so that nothing inside one is taken for a key or an operator.
    static const QString text = R"re("(?:[^"\\]|\\.)*+")re";
    static const QString prefix = R"re(\A(?:)re" + text + R"re(|[^"])*?)re";
    static const QRegularExpression atValue(prefix + R"re((?<key>[\w.]+|`[^`]*`)\s*(?:!?=|\bin\s*\((?:\s*(?:)re" + text
                                            + R"re(|[\w.-]+)\s*,)*)\s*(?<word>"(?:[^"\\]|\\.)*|[\w.-]*)\z)re");
    static const QRegularExpression atKey(prefix + R"re((?:\A|\(|\b(?:and|or|not)\s)\s*(?<word>`[^`]*|[\w.]*)\z)re");

    const EventType& type = *result.events().type;
    if (const QRegularExpressionMatch match = atValue.match(beforeCursor); match.hasMatch()) {
        const std::optional<size_t> column = type.findAttribute(match.captured("key").remove('`').toStdString());
        const QString word = match.captured("word");
        return {match.capturedStart("word"),
                column ? valuesHolding(result, *column, word.mid(word.startsWith('"')), stop) : QStringList()};
    }
    const QRegularExpressionMatch match = atKey.match(beforeCursor);
    Completions keys = {match.capturedStart("word")};
    const QString word = match.captured("word").remove('`');
    for (const Attribute& attribute : type.attributes) {
        if (match.hasMatch() && toQString(attribute.key).contains(word, Qt::CaseInsensitive))
            keys.words << keyLiteral(attribute.key);
    }
    std::stable_partition(keys.words.begin(), keys.words.end(), [&](const QString& key) {
        return key.mid(key.startsWith('`')).startsWith(word, Qt::CaseInsensitive);
    });
    return keys;
}

} // namespace emberglass
