#pragma once

#include "query/query.h"

namespace emberglass {

struct Completions {
    qsizetype start = 0; ///< Of the word that they replace, which ends at the cursor.
    QStringList words = {};
};

/// The keys, or the heaviest values of a key, that may follow the start of a filter.
[[nodiscard]] Completions completeFilter(const Result& result, const QString& beforeCursor,
                                         const std::stop_token& stop = {});

} // namespace emberglass
