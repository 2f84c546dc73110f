#pragma once

#include "query/query.h"
#include "session/commandline.h"

/// What the subcommands share: parsing, loading, and standard error.
namespace emberglass {

enum ExitStatus : int { Done = 0, BadInput = 1, BadUsage = 2, Regressed = 3 };

/// Parses the arguments. False if they asked for the help, which it has printed. Throws a UsageError.
[[nodiscard]] bool parseArguments(QCommandLineParser& parser, const QStringList& arguments);

void printResult(const QString& text);
/// One line on standard error, in which nothing can act on the terminal.
void printMessage(const QString& text);
/// Prints the failure, and gives the status that it stands for.
[[nodiscard]] ExitStatus reportFailure(const std::exception& failure);

/// Shows progress on a terminal. Throws a UsageError if there are no sources.
[[nodiscard]] ProfilePtr loadWithProgress(const Sources& sources, const Request& request);
/// Loads the files, and prints their notices.
[[nodiscard]] Query loadQuery(const Request& request);
/// Runs the query, and prints those of its notes that `previous` did not have.
[[nodiscard]] ResultPtr answer(const Query& query, const ResultPtr& previous = {});

} // namespace emberglass
