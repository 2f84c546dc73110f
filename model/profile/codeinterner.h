#pragma once

#include "base/keyedindex.h"
#include "base/spinlock.h"
#include "profile/readablenames.h"

namespace emberglass {

/// Fills CodeTables, and gives equal strings, mappings, functions and locations one id.
///
/// Any number of threads may intern at once. Each call takes a lock, so readers remember the ids that they got.
class CodeInterner {
public:
    CodeInterner();
    /// Goes on from finished tables, to give other frames to their locations. Known strings and functions keep their
    /// ids.
    explicit CodeInterner(const CodeTables& code);

    /// Bytes that are not UTF-8 become U+FFFD.
    StringId string(std::string_view text);
    [[nodiscard]] std::string_view text(StringId id);
    /// The recorded name of the location's innermost function.
    [[nodiscard]] std::string_view nameAt(LocationId id);
    MappingId mapping(Mapping mapping);
    FunctionId function(const Function& function);
    /// `frames` has the outermost first, and may be empty.
    LocationId location(MappingId mapping, uint64_t address, std::span<const Frame> frames);
    /// For formats without addresses, where a frame with no function is the unknown one.
    LocationId location(const Frame& frame) { return frame.function ? location(0, 0, {&frame, 1}) : LocationId(0); }
    void setFrames(LocationId id, std::span<const Frame> frames);

    // For the rest, no thread may be interning.

    /// Just what was interned, with no readable names.
    [[nodiscard]] const CodeTables& tables() const { return m_code; }
    /// A copy for a profile, once the functions that are new have their readable names.
    [[nodiscard]] CodeTables publishCode();

protected:
    struct Sizes {
        size_t strings = 0, mappings = 0, functions = 0, frameRuns = 0, locations = 0;
        bool operator==(const Sizes&) const = default;
    };
    [[nodiscard]] Sizes sizes() const;
    /// Forgets all that came after those sizes. None of it may have been published.
    void returnTo(const Sizes& earlier);

private:
    FrameRunId frameRun(std::span<const Frame> frames);

    SpinLock m_mutex;
    CodeTables m_code;
    RunIndex<char, StringId> m_stringIds;
    RunIndex<Frame, FrameRunId> m_frameRunIds;
    KeyedIndex<Frame, FrameRunId> m_loneFrameIds;
    HashMap<std::vector<uint64_t>, MappingId> m_mappingIds;
    KeyedIndex<Function, FunctionId> m_functionIds;
    KeyedIndex<Location, LocationId> m_locationIds;
    ReadableNamer m_namer;
    Sizes m_published;
};

} // namespace emberglass
