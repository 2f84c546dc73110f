#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

/// The grammar of the lines that `perf script` prints.
namespace emberglass::perf {

/// `comm [pid/]tid [[cpu]] [flags] [date time] [seconds.fraction:] [period] event[:modifiers]: [payload]`, of which
/// `-F` can leave out any.
struct Header {
    std::string_view comm;
    std::optional<int64_t> pid;
    std::optional<int64_t> tid;
    std::optional<int64_t> cpu;
    std::optional<int64_t> time; ///< In ns.
    std::optional<int64_t> period;
    std::string_view event;
    std::string_view payload; ///< With the padding before it, which tells its columns apart.
    bool isSideRecord = false; ///< `PERF_RECORD_MMAP` and the like, which are no events.
};

/// `address symbol[+0xoffset] [(mapping)]`
struct FrameLine {
    uint64_t address = 0;
    std::string_view symbol; ///< Empty if unknown.
    std::string_view mapping; ///< Empty if unknown.
    bool isInlined = false;
};

/// What `-F +srcline` prints under a frame.
struct SourceLine {
    std::string_view file;
    uint32_t line = 0;
    bool isInlined = false;
};

[[nodiscard]] std::optional<Header> parseHeader(std::string_view line);
/// For a text in which nothing marks a line as a header: it has no timestamps, and lacks either ids or events.
[[nodiscard]] Header parseBareHeader(std::string_view line);
/// Without -g, the only frame lies among the header's columns. Empty if none is padded as a frame's address is.
[[nodiscard]] std::string_view frameAmongColumns(std::string_view payload);
[[nodiscard]] std::string_view withoutModifiers(std::string_view event);
[[nodiscard]] std::optional<FrameLine> parseFrame(std::string_view line);
[[nodiscard]] bool endsInMapping(std::string_view line);
[[nodiscard]] std::optional<SourceLine> parseSourceLine(std::string_view line);

} // namespace emberglass::perf
