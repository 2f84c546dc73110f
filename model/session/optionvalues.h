#pragma once

#include "query/view.h"

#include <QStringList>

class QCommandLineParser;

/// The values of options, from text and back. Each reader throws a UsageError that names the option.
namespace emberglass {

/// The value's position in `choices`, or 0 if the option is not given.
[[nodiscard]] size_t choiceValue(const QCommandLineParser& parser, const QString& option, const QStringList& choices);
[[nodiscard]] std::optional<double> numberValue(const QCommandLineParser& parser, const QString& option, double least,
                                                double greatest);
/// Every use of the option, joined by `and`.
[[nodiscard]] QString filterValue(const QCommandLineParser& parser, const QString& option);

/// In nanoseconds. An empty value stands for no limit.
[[nodiscard]] std::optional<int64_t> timeValue(const QCommandLineParser& parser, const QString& option);
[[nodiscard]] QString timeArgument(std::optional<int64_t> nanoseconds);

/// Names are joined by `;`. In a name, `\;` and `\\` stand for those characters.
[[nodiscard]] FramePath pathValue(const QString& text);
[[nodiscard]] QString pathArgument(const FramePath& path);

} // namespace emberglass
