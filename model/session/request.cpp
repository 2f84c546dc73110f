#include "session/request.h"

namespace emberglass {

QStringList inputsOf(const Request& request)
{
    return filesBehind(request.sources + request.baselineSources) + request.symbols.chosenFiles;
}

ProfilePtr openProfile(const Sources& sources, const Request& request, ReadOptions options)
{
    options.foldedColumns = request.foldedColumns;
    return symbolize(loadProfile(sources, options), request.symbols, options.stop);
}

} // namespace emberglass
