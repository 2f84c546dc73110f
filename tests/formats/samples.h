#pragma once

#include "formats/encoding.h"

/// Made inputs for what no producer at hand writes. Field numbers are spelled out here, apart from the readers'.
namespace emberglass::testing {

/// A JFR 0.9 chunk with three samples of the stack key 1. That is `app.Main.first` until the first checkpoint, and
/// `app.Main.second` until the next, whose leaf frames are the recorder's. The last sample has no checkpoint after it.
[[nodiscard]] Blob legacyJfrChunk();

/// A JFR 2.1 chunk at 1,000 ticks a second. Each `test.Note` has one of `encodedTexts`, lasts 5 ticks, and has the
/// truncated stack `[unknown];app.Main.run`. Key 7 of the string pool is `pooled`.
[[nodiscard]] Blob jfrChunk(const std::vector<Blob>& encodedTexts);
[[nodiscard]] Blob jfrString(const Blob& bytes, char form = 3);

/// One OTLP message of the release 1.`minor`: `main;work` weighs 30 on the thread `one`, and `main` 12 on none.
[[nodiscard]] Blob otlpMessage(int minor);
/// A v1.10 message with those tables: stack 1 is `main;work`, stack 2 `main`, and attribute 1 the thread.
[[nodiscard]] Blob otlpWithSamples(std::initializer_list<Blob> samples, const Blob& moreTables = {});
[[nodiscard]] Blob lengthFramed(const Blob& message);

/// A pprof profile of `cpu` in `unit`. Locations 10, 20 and 30 are `main`, `work` and `malloc(size_t)`; 40 has no
/// name. Strings 6 to 9 are `user`, `ann`, `malloc` and `pprof::base`.
[[nodiscard]] Blob pprofWith(const Blob& moreFields, const char* unit = "nanoseconds");
[[nodiscard]] Blob pprofSample(std::initializer_list<int64_t> leafFirst, int64_t value, const Blob& labels = {});

enum TraceEventType { StartA, StopA, StartB, StopB, StartC, StopC, Tick, Load };
/// The header and types of a TuningFork trace, with one feedlet named `main`. `Load` has a double and a string.
[[nodiscard]] Blob traceHead(const char* tickFrequency = "1000000000");
[[nodiscard]] Blob traceEvents(int sequence, std::initializer_list<std::pair<int64_t, TraceEventType>> events,
                               const Blob& more = {});
[[nodiscard]] Blob traceLoad(int64_t tick, double load, const Blob& note);

struct Sample {
    std::string name;
    std::string format; ///< The fuzz target that it seeds.
    Blob bytes;
    bool isBinary = true;
};

/// A sound input of each format, generation and framing.
[[nodiscard]] std::vector<Sample> allSamples();

} // namespace emberglass::testing
