#include "formats/registry.h"

#include "formats/common/textpieces.h"
#include "formats/folded/folded.h"
#include "formats/jfr/jfr.h"
#include "formats/otlp/otlp.h"
#include "formats/perf/perfscript.h"
#include "formats/pprof/pprof.h"
#include "formats/tensorflow/tensorflow.h"
#include "formats/tuningfork/tuningfork.h"
#include "sources/unpack.h"

#include <QMimeDatabase>

#include <ranges>

namespace emberglass {
namespace {

using namespace std::string_view_literals;

/// What a file is recognised by, from the surest sign to the weakest.
enum class Sign { MagicNumber, MessageShape, Text };

struct FileReader {
    Sign sign;
    bool (*recognises)(const Head&);
    Recording (*read)(const Input&, ReadContext&);
};

/// For a format whose recordings are several files.
struct GroupRule {
    CompanionRule companionsOf;
    std::vector<FileGroup> (*takeGroups)(std::vector<InputFile>&);
};

struct Format {
    QString name;
    std::vector<FileReader> readers;
    std::vector<GroupRule> groupRules = {};
};

/// In the order in which they are listed for people, and in which readers with the same kind of sign are tried.
const std::vector<Format>& formats()
{
    static const std::vector<Format> all = {
        {Tr::tr("OpenTelemetry profiles"), {{Sign::MessageShape, isOtlp, readOtlp}}},
        {Tr::tr("Java Flight Recordings"), {{Sign::MagicNumber, isJfr, readJfr}}},
        {Tr::tr("TensorFlow debug data"),
         {{Sign::MagicNumber, isDebugDumpFile, readLoneDebugDumpFile},
          {Sign::MessageShape, isGraphDebugInfo, readGraphDebugInfo}},
         {{companionsInSavedModel, takeSavedModels}, {companionsInDebugDump, takeDebugDumps}}},
        {"pprof", {{Sign::MessageShape, isPprof, readPprof}}},
        {"perf script", {{Sign::Text, isPerfScript, readPerfScript}}},
        {Tr::tr("folded stacks"),
         {{Sign::MagicNumber, isMarkedAsFolded, readFolded}, {Sign::Text, isFolded, readFolded}}},
        {Tr::tr("TuningFork traces"), {{Sign::MagicNumber, isTuningFork, readTuningFork}}},
    };
    return all;
}

template <typename Part>
auto partsOfFormats(std::vector<Part> Format::* parts)
{
    return formats() | std::views::transform(parts) | std::views::join;
}

/// Null if there is none.
const FileReader* readerFor(const Head& head)
{
    for (const Sign sign : {Sign::MagicNumber, Sign::MessageShape, Sign::Text}) {
        for (const FileReader& reader : partsOfFormats(&Format::readers)) {
            if (reader.sign == sign && reader.recognises(head))
                return &reader;
        }
    }
    return nullptr;
}

/// Profiles that need converting. Some would pass for folded stacks, so these are ruled out first.
QString adviceOnRelative(std::string_view head)
{
    const auto startsWithAny = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return head.starts_with(start); });
    };
    if (startsWithAny({"PERFILE2", "2ELIFREP"}))
        return Tr::tr("It is a binary perf.data. Run `perf script -i perf.data > perf.txt`, and open that.");
    if (startsWithAny({"heap profile:", "--- contention", "--- mutex", "--- threadz", "--- heapz",
                       "goroutine profile:", "threadcreate profile:", "\0\0\0\0\0\0\0\0\3\0\0\0\0\0\0\0\0\0\0\0"sv,
                       "\0\0\0\0\3\0\0\0\0\0\0\0"sv}))
        return Tr::tr("It is a pprof profile in an old format. Convert it with `go tool pprof -proto`.");
    if (startsWithAny({"# callgrind format", "version: 1\ncreator:"}))
        return Tr::tr("It is a Callgrind profile, which has no whole stacks. Open it in KCachegrind.");
    if (head.starts_with("# austin:") && head.substr(0, 1024).contains("# mode: full"))
        return Tr::tr(
            "It is from Austin's full mode, with three numbers on a line. Record without -f, or with -m for memory.");
    if (startsWithAny({"JAVA PROFILE 1.0"}))
        return Tr::tr("It is a Java heap dump, not a profile. Record with `-XX:StartFlightRecording`.");
    return {};
}

QString adviceOnUnknown(std::string_view head)
{
    const QMimeType type
        = QMimeDatabase().mimeTypeForData(QByteArray::fromRawData(head.data(), qsizetype(head.size())));
    const bool isJson = head.starts_with('{') || head.starts_with('[');
    const QString kind = isJson ? QStringLiteral("JSON") : type.comment();
    return (type.isDefault() ? Tr::tr("It is in no format that Emberglass reads.")
                             : Tr::tr("It is in no format that Emberglass reads (it seems to be: %1).").arg(kind))
        + ' '
        + Tr::tr("Emberglass reads %1. Most other profilers can export pprof or folded stacks.").arg(listOfFormats());
}

} // namespace

QString listOfFormats()
{
    QStringList names;
    std::ranges::transform(formats(), std::back_inserter(names), &Format::name);
    const QString last = names.takeLast();
    return Tr::tr("%1 and %2").arg(names.join(Tr::tr(", ", "between the items of a list")), last);
}

std::optional<Companions> companionsOf(const QString& path)
{
    for (const GroupRule& rule : partsOfFormats(&Format::groupRules)) {
        if (const std::optional<Companions> companions = rule.companionsOf(path))
            return companions;
    }
    return {};
}

std::vector<FileGroup> takeFileGroups(std::vector<InputFile>& files)
{
    std::vector<FileGroup> groups;
    for (const GroupRule& rule : partsOfFormats(&Format::groupRules))
        groups.append_range(rule.takeGroups(files));
    return groups;
}

bool isTakenForFolded(const Head& head)
{
    const FileReader* reader = readerFor(head);
    return reader && reader->read == readFolded && adviceOnRelative(head.bytes).isEmpty()
        && !isPackedOrMarked(head.bytes);
}

Recording readByContent(const Input& input, ReadContext& context)
{
    constexpr size_t headSize = 256 << 10;
    Bytes scratch;
    const Head head = {input.read(0, headSize, scratch), input.size()};
    if (const QString advice = adviceOnRelative(head.bytes); !advice.isEmpty())
        throw Error(advice);
    if (endsLinesWithCr(head)) {
        const std::string_view text = input.readAll(scratch);
        Bytes mended(text.size());
        std::ranges::replace_copy(text, mended.begin(), '\r', '\n');
        return readByContent(Input(std::move(mended), input.isCutShort()), context);
    }
    if (const FileReader* reader = readerFor(head)) {
        context.expect(input.size());
        Recording recording = reader->read(input, context);
        if (input.isCutShort())
            recording.notices.add(Tr::tr("The packed data is truncated, so the end of the file is missing."));
        return recording;
    }
    if (input.isCutShort())
        throw Error(Tr::tr("Its packed data is damaged or truncated."));
    if (head.isWholeFile() && head.bytes.find_first_not_of(" \t\r\n") == std::string_view::npos)
        throw Error(Tr::tr("It is empty. Check that the profiler ran, and that it has finished writing."));
    throw Error(adviceOnUnknown(head.bytes));
}

} // namespace emberglass
