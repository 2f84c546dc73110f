#pragma once

#include "profile/events.h"

/// The types and measures that have one name in every format. Each function takes a reader's type of one block.
namespace emberglass {

constexpr std::string_view cpuType = "cpu";
constexpr std::string_view wallType = "wall";
constexpr std::string_view allocationsType = "allocations";
constexpr std::string_view retainedType = "retained";

constexpr std::string_view timeMeasure = "time";
constexpr std::string_view samplesMeasure = "samples";
constexpr std::string_view weightMeasure = "weight";

/// Values of `EventType::interest`. A format's other types stay below all of these.
namespace interest {
constexpr int retained = 100;
constexpr int allocations = 101;
constexpr int wallSamples = 102;
constexpr int wall = 103;
constexpr int preferredByFile = 104;
constexpr int cpu = 105;
constexpr int chosenByUser = 106; ///< What one of our own exports was made to show.
} // namespace interest

/// Adds the measure `time`, which is `count` times `nanoseconds`. It becomes the default in place of
/// that count, except for CPU samples, whose time is what the type `cpu` is for.
void addTimeOfSamples(EventType& part, std::string_view count, int64_t nanoseconds, Subject subject);

/// Each makes `part` the standard type, weighed by what is its default measure now. To keep the file's own type as
/// well, pass a copy: that copies no event.
[[nodiscard]] EventType asCpu(EventType part);
[[nodiscard]] EventType asWall(EventType part);
[[nodiscard]] EventType asAllocations(EventType part);
[[nodiscard]] EventType asRetained(EventType part);

} // namespace emberglass
