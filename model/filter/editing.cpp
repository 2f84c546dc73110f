#include "filter/editing.h"

#include "base/units.h"
#include "filter/syntax.h"

#include <cmath>

namespace emberglass {
namespace {

std::optional<Condition> tryParse(const QString& filter)
{
    try {
        return parseFilter(filter);
    } catch (const FilterError&) {
        return {};
    }
}

bool testsOnly(const Condition& condition, std::string_view key)
{
    if (condition.operands.empty())
        return condition.key == key;
    return std::ranges::all_of(condition.operands, [&](const Condition& operand) { return testsOnly(operand, key); });
}

void collectKeys(const Condition& condition, std::vector<std::string>& keys)
{
    if (!condition.key.empty())
        keys.push_back(condition.key);
    for (const Condition& operand : condition.operands)
        collectKeys(operand, keys);
}

/// `10ms` rather than `10000000`, where that is exact.
QString withLargestUnit(const Attribute& attribute, Cell value)
{
    const Unit own = unitNamed(attribute.unit);
    for (const char* name : {"s", "ms", "us", "GiB", "MiB", "KiB"}) {
        const Unit unit = unitNamed(name);
        if (own == Unit{unit.dimension, 1} && attribute.kind != ValueKind::Double && attribute.scale == 0 && value > 0
            && value % unit.factor == 0)
            return QString::number(value / unit.factor) + name;
    }
    return toQString(own.dimension == Dimension::Address ? hexText(value) : attribute.toText(value, {}));
}

/// The conditions of which one must hold: `a in (1, 2) or b` gives `a = 1`, `a = 2` and `b`.
QStringList alternativesOf(const Condition& condition, const QString& text)
{
    QStringList alternatives;
    if (condition.op == Condition::Op::Or) {
        for (const Condition& operand : condition.operands)
            alternatives += alternativesOf(operand, text);
    } else if (condition.op == Condition::Op::Equal) {
        for (const Literal& literal : condition.values)
            alternatives << keyLiteral(condition.key) + " = " + literal.span.in(text);
    } else {
        alternatives << condition.span.in(text);
    }
    return alternatives;
}

QString joinAlternatives(const QStringList& alternatives, const QString& key)
{
    QStringList values;
    QStringList others;
    for (const QString& alternative : alternatives) {
        if (const Condition condition = parseFilter(alternative); condition.op == Condition::Op::Equal)
            values << condition.values[0].span.in(alternative);
        else
            others << alternative;
    }
    if (!values.isEmpty())
        others.prepend(values.size() == 1 ? key + " = " + values[0] : key + " in (" + values.join(", ") + ')');
    return others.join(" or ");
}

} // namespace

QStringList conditionsOf(const QString& filter)
{
    const std::optional<Condition> condition = tryParse(filter);
    if (!condition || condition->op != Condition::Op::And)
        return filter.trimmed().isEmpty() ? QStringList() : QStringList{filter.trimmed()};
    QStringList parts;
    for (const Condition& operand : condition->operands)
        parts << operand.span.in(filter);
    return parts;
}

QString joinConditions(const QStringList& conditions)
{
    QStringList parts = conditions;
    parts.removeIf([](const QString& part) { return part.trimmed().isEmpty(); });
    for (QString& part : parts) {
        const std::optional<Condition> condition = tryParse(part);
        const bool isBareOr = condition && condition->op == Condition::Op::Or
            && condition->span.begin == condition->operands[0].span.begin;
        if (isBareOr && parts.size() > 1)
            part = '(' + part + ')';
    }
    return parts.join(" and ");
}

std::vector<std::string> keysIn(const QString& filter)
{
    std::vector<std::string> keys;
    collectKeys(parseFilter(filter), keys);
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

QString withoutConditionsOn(const QString& filter, std::string_view key)
{
    QStringList parts = conditionsOf(filter);
    parts.removeIf([&](const QString& part) { return testsOnly(tryParse(part).value_or(Condition()), key); });
    return joinConditions(parts);
}

QString valueLiteral(const Attribute& attribute, Cell value, const TextTable& strings)
{
    return attribute.kind == ValueKind::Text ? textLiteral(strings[StringId(value)])
                                             : withLargestUnit(attribute, value);
}

QString conditionFor(const Attribute& attribute, std::optional<Cell> value, const TextTable& strings)
{
    const QString key = keyLiteral(attribute.key);
    if (!value)
        return "not has(" + key + ')';
    if (attribute.kind == ValueKind::Double && std::isnan(attribute.toDouble(*value))) // It equals nothing.
        return QStringLiteral("not (not has(%1) or %1 < 0 or %1 >= 0)").arg(key);
    if (attribute.kind == ValueKind::Double && std::isinf(attribute.toDouble(*value)))
        return key + (attribute.toDouble(*value) > 0 ? " > " : " < -")
            + toQString(doubleText(std::numeric_limits<double>::max()));
    return key + " = " + valueLiteral(attribute, *value, strings);
}

QString conditionOnTexts(std::string_view key, std::vector<std::string> texts)
{
    std::ranges::sort(texts);
    QStringList literals;
    for (const std::string& text : texts)
        literals << textLiteral(text);
    literals.removeDuplicates();
    return keyLiteral(key) + (literals.size() == 1 ? " = " + literals[0] : " in (" + literals.join(", ") + ')');
}

QString withValue(const QString& filter, const Attribute& attribute, std::optional<Cell> value,
                  const TextTable& strings, Pick pick)
{
    const QString key = keyLiteral(attribute.key);
    const QString condition = conditionFor(attribute, value, strings);
    QStringList parts = conditionsOf(filter);
    const bool isEquality = parseFilter(condition).op == Condition::Op::Equal;
    if (pick == Pick::Exclude) {
        parts.removeAll(condition);
        parts << (isEquality  ? key + " != " + valueLiteral(attribute, *value, strings)
                      : value ? "not " + condition
                              : "has(" + key + ')');
        parts.removeDuplicates();
        return joinConditions(parts);
    }
    if (parts.removeAll(condition) > 0) // A second click takes the first back.
        return joinConditions(parts);
    const auto isOnKey
        = [&](const QString& part) { return testsOnly(tryParse(part).value_or(Condition()), attribute.key); };
    if (pick == Pick::Also && std::ranges::count_if(parts, isOnKey) == 1) {
        QString& part = *std::ranges::find_if(parts, isOnKey);
        QStringList alternatives = alternativesOf(parseFilter(part), part);
        if (alternatives.removeAll(condition) == 0)
            alternatives << condition;
        part = joinAlternatives(alternatives, key);
        return joinConditions(parts);
    }
    parts.removeIf(isOnKey);
    return joinConditions(parts << condition);
}

QString withRange(const QString& filter, const Attribute& attribute, Cell least, Cell greatest)
{
    const QString key = keyLiteral(attribute.key);
    if (least == greatest)
        return joinConditions(conditionsOf(withoutConditionsOn(filter, attribute.key))
                              << conditionFor(attribute, least, {}));
    return joinConditions(conditionsOf(withoutConditionsOn(filter, attribute.key))
                          << key + " >= " + withLargestUnit(attribute, least)
                          << key + " <= " + withLargestUnit(attribute, greatest));
}

} // namespace emberglass
