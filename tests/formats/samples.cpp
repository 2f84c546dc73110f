#include "formats/samples.h"

#include <bit>

namespace emberglass::testing {
namespace {

constexpr uint64_t sampleTime = 1'700'000'000'000'000'000;

Blob otlpStrings(uint32_t field)
{
    return texts(field, {"", "cpu", "nanoseconds", "main", "work", "thread.name"});
}

Blob cpuInNanoseconds()
{
    return nested(1, number(1, 1) + number(2, 2));
}

Blob inResourceAndScope(const Blob& profile)
{
    const Blob resource = nested(1, nested(1, "service.name") + nested(2, nested(1, "shop")));
    return nested(1, nested(1, resource) + nested(2, nested(2, profile)));
}

/// Up to 1.7, entry 0 of a table is a real one, and a stack is a slice of the profile's list of locations.
Blob otlpWithSlices(int minor)
{
    const Blob thread = nested(1, "thread.name") + nested(2, nested(1, "one"));
    const auto tables = [&](uint32_t location, uint32_t function, uint32_t string, uint32_t attribute) {
        const uint32_t shift = minor == 3; // 1.3 starts each entry with an id.
        return nested(location, nested(3 + shift, "")) + nested(location, nested(3 + shift, number(1, 1)))
            + nested(function, number(1 + shift, 3)) + nested(function, number(1 + shift, 4)) + otlpStrings(string)
            + nested(attribute, thread);
    };
    const auto profile = [](uint32_t start, uint32_t values, uint32_t attributes, uint32_t indices) {
        return cpuInNanoseconds() + nested(2, number(start + 1, 2) + packed(values, {30}) + packed(attributes, {0}))
            + nested(2, number(start, 1) + number(start + 1, 1) + packed(values, {12})) + packed(indices, {1, 0});
    };
    if (minor == 3)
        return inResourceAndScope(fixed(2, sampleTime) + nested(8, profile(7, 2, 10, 15) + tables(4, 5, 6, 16)));
    if (minor <= 5)
        return inResourceAndScope(profile(1, 3, 4, 5) + tables(4, 6, 10, 7));
    return inResourceAndScope(profile(1, 3, 4, 3)) + (minor == 6 ? tables(3, 4, 6, 7) : nested(2, tables(2, 3, 5, 6)));
}

Blob otlpDictionary(const Blob& moreTables = {})
{
    return nested(2,
                  texts(1, {""}) + texts(2, {""}) + nested(2, nested(3, number(1, 1)))
                      + nested(2, nested(3, number(1, 2))) + texts(3, {""}) + nested(3, number(1, 3))
                      + nested(3, number(1, 4)) + texts(4, {""}) + otlpStrings(5) + texts(6, {""})
                      + nested(6, number(1, 5) + nested(2, nested(1, "one"))) + texts(7, {""})
                      + nested(7, packed(1, {2, 1})) + nested(7, packed(1, {1})) + moreTables);
}

Blob traceString(const Blob& text)
{
    return bigEndian(text.size(), 4) + text;
}

Blob traceInts(std::initializer_list<uint32_t> values)
{
    Blob bytes;
    for (const uint32_t value : values)
        bytes += bigEndian(value, 4);
    return bytes;
}

Blob traceChunk(uint32_t kind, const Blob& body)
{
    return traceInts({0xDEADBEEF, 0xCAFEBABE, uint32_t(body.size()), kind}) + body;
}

} // namespace

Blob otlpMessage(int minor)
{
    if (minor <= 7)
        return otlpWithSlices(minor);
    const uint32_t values = minor <= 9 ? 2 : 4;
    const uint32_t attributes = minor <= 9 ? 3 : 2;
    const Blob profileId = nested(minor == 8 ? 8 : 7, Blob(16, 'i'));
    return inResourceAndScope(cpuInNanoseconds()
                              + nested(2, number(1, 1) + packed(values, {30}) + packed(attributes, {1}))
                              + nested(2, number(1, 2) + packed(values, {12})) + fixed(3, sampleTime) + profileId)
        + otlpDictionary();
}

Blob otlpWithSamples(std::initializer_list<Blob> samples, const Blob& moreTables)
{
    Blob profile = cpuInNanoseconds();
    for (const Blob& sample : samples)
        profile += nested(2, sample);
    return inResourceAndScope(profile) + otlpDictionary(moreTables);
}

Blob lengthFramed(const Blob& message)
{
    return bigEndian(message.size(), 4) + message;
}

Blob pprofWith(const Blob& moreFields, const char* unit)
{
    Blob bytes = cpuInNanoseconds() + moreFields
        + nested(3, number(1, 5) + number(2, 0x1000) + number(3, 0x9000) + number(4, 0x200) + number(5, 10));
    for (const uint64_t function : {3, 1, 2}) {
        bytes += nested(4, number(1, function * 10) + nested(4, number(1, function) + number(2, 7)));
        bytes += nested(5, number(1, function) + number(2, function + 2));
    }
    return bytes + nested(4, number(1, 40) + number(2, 5) + number(3, 0x1abc))
        + texts(6,
                {"", "cpu", unit, "main", "work", "malloc(size_t)", "user", "ann", "malloc", "pprof::base",
                 "/lib/libfoo.so"});
}

Blob pprofSample(std::initializer_list<int64_t> leafFirst, int64_t value, const Blob& labels)
{
    return nested(2, packed(1, leafFirst) + number(2, value) + labels);
}

Blob traceHead(const char* tickFrequency)
{
    Blob types = traceInts({8});
    for (uint32_t index = 0;
         const char* name : {"Interval Start: A", "Interval Stop: A", "Feedlet Interval Start: B",
                             "Feedlet Interval Stop: B", "Interval Start: C", "Interval Stop: C", "Tick"})
        types += traceInts({index++}) + traceString(name) + traceString("") + traceInts({0, 0, 0, 0});
    types += traceInts({Load}) + traceString("Load") + traceString("") + traceInts({0, 0, 1, 1}) + traceString("load")
        + traceString("") + traceString("note") + traceString("");
    return traceInts({0xCAFEFEED, 0x2BAD4DFB, 1, 4, 0})
        + traceChunk(1,
                     traceInts({2}) + traceString("Tick Frequency") + traceString(tickFrequency)
                         + traceString("environment.TOKEN") + traceString("secret"))
        + traceChunk(2, traceInts({2, 1, 1, 3, 1}) + traceString("name") + traceString("main")) + traceChunk(4, types);
}

Blob traceEvents(int sequence, std::initializer_list<std::pair<int64_t, TraceEventType>> events, const Blob& more)
{
    Blob body = traceInts({1, uint32_t(sequence)});
    for (const auto& [tick, type] : events)
        body += bigEndian(tick, 8) + bigEndian(type, 4);
    return traceChunk(5, body + more);
}

Blob traceLoad(int64_t tick, double load, const Blob& note)
{
    return bigEndian(tick, 8) + bigEndian(Load, 4) + bigEndian(std::bit_cast<uint64_t>(load), 8) + traceString(note);
}

std::vector<Sample> allSamples()
{
    const Blob folded = "main;work 30\nmain;wait 0.5\n# comment\nmain 1e3\n";
    const Blob perf
        = "app 7/8 [001] 10.000001: 250 cycles:u:\n\t1a2b work+0x4 (inlined)\n\t1a2b main+0x10 (/bin/app)\n"
          "  main.c:3\n\napp 7/8 [001] 10.000002: sched:sched_switch: prev=1\n\t7f a->b (/tmp/perf-7.map)\n";
    std::vector<Sample> samples = {
        {"small.jfr", "jfr", fixture("small.jfr")},
        {"made.jfr", "jfr", jfrChunk({jfrString("text"), {2, 7}, {4, 1, 65}})},
        {"legacy.jfr", "jfr", legacyJfrChunk()},
        {"small.otlp", "otlp", fixture("small.otlp")},
        {"framed.otlp", "otlp", lengthFramed(compressed("zstd", otlpMessage(10)))},
        {"small.otlp.json", "otlp-json", fixture("small.otlp.json")},
        {"made.pb", "pprof",
         pprofWith(pprofSample({30, 20, 10}, 5, nested(3, number(1, 6) + number(2, 7))) + pprofSample({40}, -2)
                   + number(7, 8))},
        {"go-cpu.pb.gz", "sniffing", fixture("go-cpu.pb.gz")},
        {"debug-info.pb", "graph-debug-info", fixture("debug-info.pb")},
        {"made.trace", "tuningfork",
         traceHead() + traceEvents(0, {{1, StartA}, {2, StartB}, {3, StopA}}, traceLoad(4, 0.5, "note"))},
        {"made.folded", "folded", folded, false},
        {"differential.folded", "folded", "main;work 3 4\nmain 0 2\n", false},
        {"made.perf.txt", "perf-script", perf, false},
        {"dump.tar.zst", "sniffing", compressed("zstd", archived("ustar", dumpFiles()))},
        {"two.zip", "sniffing", archived("zip", {{"a.folded", folded}, {"b.otlp", otlpMessage(10)}})},
        {"folded.lz4", "sniffing", compressed("lz4", folded)},
    };
    for (const int minor : {3, 4, 6, 7, 8, 9, 10})
        samples.push_back({"v1." + std::to_string(minor) + ".otlp", "otlp", otlpMessage(minor)});
    return samples;
}

} // namespace emberglass::testing
