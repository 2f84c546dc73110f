#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

/// The grammar of the lines that `perf script` prints.
namespace emberglass::perf {

/// `comm [pid/]tid [[cpu]] [flags] [seconds.fraction:] [period] event[:modifiers]: [payload]`
struct Header {
    std::string_view comm;
    std::optional<int64_t> pid;
    std::optional<int64_t> tid;
    std::optional<int64_t> cpu;
    std::optional<int64_t> time; ///< In ns.
    std::optional<int64_t> period;
    std::string_view event; ///< Without its modifiers.
    std::string_view payload;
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
[[nodiscard]] std::optional<FrameLine> parseFrame(std::string_view line);
[[nodiscard]] bool endsInMapping(std::string_view line);
[[nodiscard]] std::optional<SourceLine> parseSourceLine(std::string_view line);

} // namespace emberglass::perf
