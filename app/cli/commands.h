#pragma once

#include "cli/terminal.h"
#include "export/exporter.h"
#include "export/functionreport.h"

/// The subcommands. The first of their arguments is their own name. They throw what the user should be told.
namespace emberglass {

ExitStatus runInfo(const QStringList& arguments);
ExitStatus runTop(const QStringList& arguments);
ExitStatus runExport(const QStringList& arguments);
ExitStatus runDiff(const QStringList& arguments);

/// The command that has no subcommand. Nothing if it asked only for the help or the version, which has been printed.
[[nodiscard]] std::optional<WindowRequest> parseWindowCommand(const QStringList& arguments);

// The parts of `top` and `export` that `diff` is made of.
[[nodiscard]] QStringList reportFormatNames(); ///< In the order of ReportFormat.
[[nodiscard]] QStringList exportFormatNames();
void addRowCountOption(QCommandLineParser& parser);
[[nodiscard]] ReportOptions reportOptionsIn(const QCommandLineParser& parser);
void addOutputOption(QCommandLineParser& parser);
[[nodiscard]] ExportFormat exportFormatIn(const QCommandLineParser& parser);
/// `previous` is a result of the same query, if there is one. Its notes have been printed.
void exportView(const QCommandLineParser& parser, const Request& request, const Query& query,
                const ResultPtr& previous = {});

/// Whether the subcommand draws text, and so needs Qt's fonts.
[[nodiscard]] bool needsFonts(const QStringList& arguments);

} // namespace emberglass
