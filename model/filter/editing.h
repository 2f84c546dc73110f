#pragma once

#include "filter/lexer.h"
#include "profile/profile.h"

#include <QStringList>

/// Edits filters as text, so that the filter bar and the mouse work on one and the same filter.
namespace emberglass {

/// The parts that are joined by the outermost `and`s. Text that does not parse is one part.
[[nodiscard]] QStringList conditionsOf(const QString& filter);
[[nodiscard]] QString joinConditions(const QStringList& conditions);
/// The attributes that the filter tests. Throws a FilterError.
[[nodiscard]] std::vector<std::string> keysIn(const QString& filter);
/// Leaves out the parts that test only `key`.
[[nodiscard]] QString withoutConditionsOn(const QString& filter, std::string_view key);

[[nodiscard]] QString valueLiteral(const Attribute& attribute, Cell value, const TextTable& strings);
/// `key = value`, or `not has(key)`.
[[nodiscard]] QString conditionFor(const Attribute& attribute, std::optional<Cell> value, const TextTable& strings);

/// `key = "a"`, or `key in ("a", "b")`. There must be at least one text.
[[nodiscard]] QString conditionOnTexts(std::string_view key, std::vector<std::string> texts);

enum class Pick { Only, Also, Exclude };
/// The filter after a click on a value.
[[nodiscard]] QString withValue(const QString& filter, const Attribute& attribute, std::optional<Cell> value,
                                const TextTable& strings, Pick pick);
/// Keeps the values from `least` to `greatest`, in place of any other condition on the attribute.
[[nodiscard]] QString withRange(const QString& filter, const Attribute& attribute, Cell least, Cell greatest);

} // namespace emberglass
