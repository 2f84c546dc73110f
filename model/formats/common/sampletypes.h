#pragma once

#include "profile/builder.h"

/// pprof and OTLP tell what a value means only by its name and unit, and share those names.
namespace emberglass {

/// By the profile's own statement, or by custom. In the order of OTLP's numbers.
enum class Temporality { Unstated, Delta, Cumulative };

[[nodiscard]] Period samplingPeriod(int64_t length, StringId type, StringId unit, ProfileBuilder& builder);

[[nodiscard]] Meaning meaningOfSampleType(std::string_view name, std::string_view unit, const Period& period,
                                          Temporality temporality, ProfileBuilder& builder);
[[nodiscard]] QString descriptionOfSampleType(std::string_view name, const Meaning& meaning);

/// Ties a part's counts of samples to its times, and works out from the period whichever of the two it lacks.
void relateCountsAndTimes(EventType& part);

/// The measure that the standard type of a subject is weighed by. Empty if the part can give no such type.
[[nodiscard]] std::string standardMeasureOf(const EventType& part, Subject subject);
/// `subject` is CpuTime, Allocated or Retained.
[[nodiscard]] EventType asStandardType(EventType part, Subject subject, const std::string& measure);

} // namespace emberglass
