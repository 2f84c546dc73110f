#pragma once

#include <cstdint>
#include <string>

/// What a reader says about its numbers and keys. Everything after the readers goes by this, and never by a name.
namespace emberglass {

/// How the values of a measure combine over a time range, or when files are merged.
enum class MeasureKind : uint8_t {
    Amount, ///< They add up.
    SampleCount, ///< They add up, but two counts can be compared only if their periods are equal.
    Span, ///< The length of something that starts at the event's time.
    Snapshot, ///< The events of one moment add up, and a process's latest moment stands for it.
    RunningTotal, ///< A snapshot of all that happened since the process started, so it never falls.
    Level, ///< Each event is a reading, and the latest stands for all before it.
};

/// What a measure is of. Only measures of one subject are compared unasked.
enum class Subject : uint8_t { Unknown, CpuTime, CpuCycles, WallTime, Waiting, Allocated, Retained };

struct Meaning {
    MeasureKind kind = MeasureKind::Amount;
    Subject subject = Subject::Unknown;
    /// The measure that counts the samples which a weight is an estimate from. Empty if it is no estimate, or if the
    /// file does not tell.
    std::string samples = {};
    /// The measure of the file's own from which this one was worked out, by renaming it or multiplying by the period.
    std::string source = {};

    [[nodiscard]] bool isOfSnapshots() const
    {
        return kind == MeasureKind::Snapshot || kind == MeasureKind::RunningTotal;
    }
    /// Whether only the latest values count.
    [[nodiscard]] bool isOfMoments() const { return isOfSnapshots() || kind == MeasureKind::Level; }
    bool operator==(const Meaning&) const = default;
};

enum class AttributeRole : uint8_t {
    None,
    Thread,
    ThreadId, ///< Tells threads of one name apart. All that a type has count together.
    Process,
    State, ///< What the thread was doing.
    Object, ///< The thing that was allocated, locked, thrown or run.
    Gauge, ///< Which of several things a level is a reading of: a thread, a memory pool, a network interface.
    File, ///< The input that the event was read from.
};

} // namespace emberglass
