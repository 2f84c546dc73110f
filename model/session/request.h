#pragma once

#include "export/options.h"
#include "formats/loader.h"
#include "symbols/symbolizer.h"

namespace emberglass {

/// What to open and how to look at it. The window and the subcommands both start from one.
struct Request {
    Sources sources;
    Sources baselineSources;
    int foldedColumns = 0;
    SymbolSources symbols;
    QStringList sourceFolders;
    View view;
    ExportOptions exported;
};

/// How the window is to start.
struct WindowRequest {
    Request request;
    bool follows = false;
    bool statesView = false; ///< Else the settings decide it. A command with options gives the same view to everyone.
};

/// The files that an export must not replace.
[[nodiscard]] QStringList inputsOf(const Request& request);

/// Loads `sources`, and names their addresses from the request's symbols.
[[nodiscard]] ProfilePtr openProfile(const Sources& sources, const Request& request, ReadOptions options = {});

} // namespace emberglass
