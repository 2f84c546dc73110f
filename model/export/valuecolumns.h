#pragma once

#include "query/weighedevents.h"

namespace emberglass {

/// A measure, as a format that holds only whole numbers calls it.
struct ValueColumn {
    Measure measure;
    std::string name;
    std::string unit;
};

/// What a file must hold so that a side's weights read back from it.
struct ValueColumns {
    std::vector<ValueColumn> all;
    size_t main = 0; ///< The side's own measure, or that which it is worked out from.
    bool isTimesPeriod = false; ///< That one counts samples, and a reader is to multiply it by the period again.
};

struct ColumnChoice {
    bool withOthers = false; ///< Every other measure that whole numbers can hold.
    bool keepsPeriods = false; ///< The file will state the period of each of the side's events.
};

/// Throws a UsageError if whole numbers cannot hold the side's own measure.
[[nodiscard]] ValueColumns valueColumns(const WeighedEvents& side, ColumnChoice choice);

/// When a selection starts, in ns since 1970 or else on its file's own clock, and how long it lasts.
struct ExportedTime {
    int64_t origin = 0; ///< The profile's time 0.
    int64_t start = 0;
    int64_t duration = 0;
};
[[nodiscard]] ExportedTime exportedTimeOf(const WeighedEvents& side);

[[nodiscard]] inline int64_t weightOf(const Measure& measure, const EventRun& run, size_t row)
{
    return measure.column ? run.partInRange(run.block->column(*measure.column).weightAt(row), row) : 1;
}

} // namespace emberglass
