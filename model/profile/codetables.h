#pragma once

#include "base/id.h"
#include "base/runtable.h"

#include <cstdint>
#include <string>

namespace emberglass {

// Each id is a position in its table. Entry 0 of every table is empty and means "none".
using StringId = Id<struct OfString>;
using MappingId = Id<struct OfMapping>;
using FunctionId = Id<struct OfFunction>;
using FrameRunId = Id<struct OfFrameRun>;
using LocationId = Id<struct OfLocation>;
using StackId = Id<struct OfStack>;

class TextTable : public RunTable<char, StringId> {
public:
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the same characters, as text
    [[nodiscard]] std::string_view operator[](StringId id) const { return std::string_view(RunTable::operator[](id)); }
};

/// A binary, as it was loaded into memory.
struct Mapping {
    uint64_t memoryStart = 0;
    uint64_t memoryLimit = 0;
    uint64_t fileOffset = 0;
    StringId fileName = 0;
    StringId buildId = 0;
    std::vector<std::pair<StringId, StringId>> attributes = {};
};

struct Function {
    StringId name = 0;
    StringId systemName = 0;
    StringId file = 0;
    StringId host = 0; ///< The machine that `file` is on.
    StringId package = 0; ///< Java's.
    uint32_t startLine = 0;

    [[nodiscard]] StringId recordedName() const { return name ? name : systemName; }
    bool operator==(const Function&) const = default;
};

/// What is worked out from a Function, to show it and to tell it from others.
struct ReadableFunction {
    StringId name = 0; ///< Demangled, and without what changes from build to build.
    StringId package = 0; ///< Of Java, Go, Python or npm, or a Rust crate.
};

enum class FrameKind : uint8_t { Unknown, Native, Kernel, Interpreted, Compiled, Inlined, Managed };

/// As OpenTelemetry's `profile.frame.type` has them.
constexpr auto languageNames
    = std::to_array<std::string_view>({"", "native", "go", "rust", "kernel", "jvm", "dotnet", "v8js", "beam", "luajit",
                                       "cpython", "ruby", "php", "perl", "phpjit", "abort-marker"});

/// Frames are hashed as bytes, so they may have no padding.
struct Frame {
    FunctionId function = 0;
    uint32_t line = 0;
    uint32_t column = 0;
    StringId code = 0; ///< The text of the line, where the file gives it.
    int32_t bytecodeIndex = -1;
    FrameKind kind = FrameKind::Unknown;
    bool hidden = false; ///< The runtime's or the recorder's own; pictures leave it out by default.
    uint16_t language = 0; ///< A position in `languageNames`, where the file tells.

    bool operator==(const Frame&) const = default;
};

struct Location {
    uint64_t address = 0;
    MappingId mapping = 0;
    FrameRunId frames = 0;

    bool operator==(const Location&) const = default;
};

/// All that a location id stands for. Symbolizing replaces this, and keeps the stacks and events.
struct CodeTables {
    TextTable strings;
    GrowingList<Mapping, MappingId> mappings;
    GrowingList<Function, FunctionId> functions;
    GrowingList<ReadableFunction, FunctionId> readables; ///< One for each function.
    GrowingList<Location, LocationId> locations;
    RunTable<Frame, FrameRunId> frameRuns;
    uint64_t revision = 0; ///< Equal for tables that are equal, apart from further strings.

    /// At least one; the outermost first, and then those inlined into it.
    [[nodiscard]] std::span<const Frame> framesAt(LocationId id) const { return frameRuns[locations[id].frames]; }
    [[nodiscard]] bool hasName(const Frame& frame) const;
    /// The function's recorded name or, without one, `libfoo.so+0x1a2b`, `0x7f12ab` or `[unknown]`.
    [[nodiscard]] std::string frameName(LocationId id, const Frame& frame) const;
    /// The binary's file name, or what stands in for one: a Java package, or a source file with its host.
    [[nodiscard]] std::string mappingName(LocationId id, const Frame& frame) const;
    /// The package or crate, and else the same as `mappingName`.
    [[nodiscard]] std::string moduleName(LocationId id, const Frame& frame) const;
    /// Where the location lies in its mapping's file.
    [[nodiscard]] uint64_t fileOffset(LocationId id) const;
};

/// Flat runs of locations, root first. Equal stacks have one id.
struct Stacks {
    RunTable<LocationId, StackId> runs;
    GrowingList<uint8_t, StackId> truncated;

    [[nodiscard]] size_t size() const { return runs.size(); }
};

[[nodiscard]] std::string_view baseName(std::string_view path);
[[nodiscard]] std::string hexText(uint64_t number);

} // namespace emberglass
