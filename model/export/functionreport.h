#pragma once

#include "query/analyses/gate.h"
#include "query/functions.h"

namespace emberglass {

enum class ReportFormat { Text, Csv, Json, Markdown };

struct ReportOptions {
    ReportFormat format = ReportFormat::Text;
    /// How many functions and places to list, or 0 for all. By default, a few for people and all for programs.
    std::optional<size_t> count = {};
    const ChangeReport* changes = nullptr; ///< Of a comparison, if they have been found already.
    std::optional<GateVerdict> verdict = {};
};

/// Lists the functions by self weight, the heaviest first. A comparison starts with what changed, except as CSV, and
/// lists those whose self weight changed most. Text and Markdown have units; CSV and JSON have the exact numbers.
[[nodiscard]] QString functionReport(const Result& result, const ReportOptions& options,
                                     const std::stop_token& stop = {});

} // namespace emberglass
