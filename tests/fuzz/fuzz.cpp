// One libFuzzer program for all targets: fuzz --target=NAME [--seeds=FOLDER] [libFuzzer's arguments].
// With no target it lists them. With --seeds it first writes that target's seeds there.

#include "formats/common/wire.h"
#include "formats/exercise.h"
#include "formats/folded/folded.h"
#include "formats/jfr/jfr.h"
#include "formats/loader.h"
#include "formats/otlp/otlp.h"
#include "formats/perf/perfscript.h"
#include "formats/pprof/pprof.h"
#include "formats/samples.h"
#include "formats/tensorflow/records.h"
#include "formats/tensorflow/tensorflow.h"
#include "formats/tuningfork/tuningfork.h"

#include "query/eventmask.h"
#include <fstream>
#include <iostream>
#include <map>

namespace emberglass::testing {
namespace {

template <auto read, typename Source>
void readAndDraw(const Source& source, std::string_view bytes)
{
    const ReadOptions options;
    ProfileBuilder builder;
    ReadContext context(builder, options);
    context.expect(bytes.size());
    builder.add(read(source, context));
    exercise(builder.snapshot(), ByteHash()(bytes));
}

/// Goes past the sniffing, which would turn most mutations away.
template <auto read>
void fuzzReader(std::string_view bytes)
{
    readAndDraw<read>(Input(bytes), bytes);
}

void fuzzSniffing(std::string_view bytes)
{
    exercise(loadProfile({sourceOfBytes(bytes, "input")}), ByteHash()(bytes));
}

/// No mutation would get a checksum right, so the input is protobuf: each field is a record, and its number the file.
void fuzzDump(std::string_view bytes)
{
    static const NamedBlobs names = dumpFiles();
    std::vector<Blob> contents(names.size());
    const wire::Glimpse records = wire::glimpse(bytes, true).value_or(wire::Glimpse());
    for (const wire::Field& field : records.fields)
        contents[(field.number - 1) % names.size()] += tfRecord(Blob(field.bytes));
    std::vector<InputFile> files;
    files.reserve(names.size());
    for (size_t i = 0; i < names.size(); ++i)
        files.push_back({toQString(names[i].first), [&, i] { return Input(contents[i]); }});
    readAndDraw<readDebugDump>(files, bytes);
}

Blob dumpSeed()
{
    using tensorflow::RecordStream;
    Blob seed;
    for (uint32_t file = 1; const auto& [name, content] : dumpFiles()) {
        for (std::string_view rest = content; const auto length = RecordStream::checkedLength(rest);) {
            seed += nested(file, Blob(rest.substr(RecordStream::headerSize, *length)));
            rest.remove_prefix(RecordStream::headerSize + *length + 4);
        }
        ++file;
    }
    return seed;
}

void fuzzFilter(std::string_view text)
{
    static const ProfilePtr profile = loadProfile({sourceOfBytes(fixture("small.jfr"), "input")});
    View view;
    view.choice = {"test.Order", "size", toQString(text), {}};
    checkFilter(*profile, *profile->findType(view.choice.type), view.choice.where);
    drawView(profile, view);
}

using Target = void (*)(std::string_view);

const std::map<std::string, Target>& targets()
{
    static const std::map<std::string, Target> all = {
        {"filter", fuzzFilter},
        {"folded", fuzzReader<readFolded>},
        {"graph-debug-info", fuzzReader<readGraphDebugInfo>},
        {"jfr", fuzzReader<readJfr>},
        {"otlp", fuzzReader<readOtlp>},
        {"otlp-json", fuzzReader<readOtlp>},
        {"perf-script", fuzzReader<readPerfScript>},
        {"pprof", fuzzReader<readPprof>},
        {"sniffing", fuzzSniffing},
        {"tensorflow-dump", fuzzDump},
        {"tuningfork", fuzzReader<readTuningFork>},
    };
    return all;
}

void writeSeeds(const std::string& target, const std::string& folder)
{
    std::vector<Sample> samples = allSamples();
    samples.push_back({"dump", "tensorflow-dump", dumpSeed()});
    samples.push_back({"texts", "filter", R"(item in ("tea", "a\"b") and not (`thread` ~ "^c\w+" or has(rush)))"});
    samples.push_back({"numbers", "filter", "size >= 1.5KiB or duration < 10ms and quantity != -0x1f or rush = true"});
    for (const Sample& sample : samples) {
        if (sample.format == target || target == "sniffing")
            std::ofstream(folder + '/' + sample.name, std::ios::binary) << sample.bytes;
    }
}

Target chosenTarget = nullptr;

} // namespace
} // namespace emberglass::testing

using namespace emberglass::testing;

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words)
{
    std::map<std::string, std::string> options;
    for (const std::string_view word : std::span(*words, *count))
        options[std::string(word.substr(0, word.find('=')))] = word.substr(word.find('=') + 1);
    if (!targets().contains(options["--target"])) {
        for (const auto& [name, target] : targets())
            std::cout << name << '\n';
        std::exit(options["--target"].empty() ? 0 : 2);
    }
    chosenTarget = targets().at(options["--target"]);
    if (options.contains("--seeds"))
        writeSeeds(options["--target"], options["--seeds"]);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    try {
        chosenTarget({reinterpret_cast<const char*>(data), size});
    } catch (const emberglass::Error&) {
        return 0;
    }
    return 0;
}
