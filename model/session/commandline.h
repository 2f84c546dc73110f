#pragma once

#include "session/options.h"

namespace emberglass {

/// A Request from the words of a command, and back, by the table of options.

void addOptions(QCommandLineParser& parser, OptionScope scope);

/// The help of an option that takes one of some words. The shell's completion finds them by the brackets.
[[nodiscard]] QString helpWithChoices(const QString& help, const QStringList& words);

/// Reads the positional arguments, and the options of the table that were given. Throws a UsageError.
[[nodiscard]] Request parseRequest(const QCommandLineParser& parser);

/// The arguments that `parseRequest` reads back as the same request.
[[nodiscard]] QStringList argumentsFor(const Request& request);

/// Quoted for a POSIX shell.
[[nodiscard]] QString shellCommand(const QStringList& words);

} // namespace emberglass
