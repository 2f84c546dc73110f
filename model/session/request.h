#pragma once

#include "export/picture.h"
#include "formats/common/reader.h"
#include "symbols/symbolizer.h"

class QCommandLineParser;

namespace emberglass {

/// What to open and how to look at it: the files and view options that the window and the subcommands share.
struct Request {
    QStringList files;
    QStringList baselineFiles;
    int foldedColumns = 0;
    SymbolSources symbols;
    QStringList sourceFolders;
    View view;
    PictureOptions picture;
};

/// In the order of ColorScheme.
inline constexpr std::array schemeNames = {"module", "kind", "hot"};

void addInputOptions(QCommandLineParser& parser);
void addViewOptions(QCommandLineParser& parser);

/// Reads the positional arguments and the input options. Throws a UsageError.
[[nodiscard]] Request parseInputs(const QCommandLineParser& parser);
/// Reads the view options too. With `compares`, there is a baseline although no option names one.
[[nodiscard]] Request parseRequest(const QCommandLineParser& parser, bool compares = false);

/// The arguments that `parseRequest` reads back as the same request.
[[nodiscard]] QStringList argumentsFor(const Request& request);
/// Quoted for a POSIX shell.
[[nodiscard]] QString shellCommand(const QStringList& words);

/// The files that an export must not replace.
[[nodiscard]] QStringList inputsOf(const Request& request);

/// Loads `files`, and names their addresses from the request's symbols.
[[nodiscard]] ProfilePtr openProfile(const QStringList& files, const Request& request, ReadOptions options = {});

} // namespace emberglass
