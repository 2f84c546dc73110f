#pragma once

#include "base/keyedindex.h"
#include "profile/profile.h"
#include "profile/stacktable.h"

#include <functional>
#include <mutex>

namespace emberglass {

/// What a reader found in one file. Types may repeat: the builder joins those of one name.
struct Recording {
    Origin origin;
    std::vector<EventType> types = {};
    std::vector<EmbeddedSource> sources = {};
    std::vector<Landmark> landmarks = {};
    Notices notices = {};
};

/// Every reader's one way into a Profile. Any thread may intern. Each call takes a lock, so readers cache the ids.
class ProfileBuilder {
public:
    ProfileBuilder();
    /// To give other frames to the locations of a finished profile.
    explicit ProfileBuilder(CodeTables code);

    /// Bytes that are not UTF-8 become U+FFFD.
    StringId string(std::string_view text);
    [[nodiscard]] std::string_view text(StringId id);
    MappingId mapping(Mapping mapping);
    FunctionId function(const Function& function);
    /// `frames` has the outermost first, and may be empty.
    LocationId location(MappingId mapping, uint64_t address, std::span<const Frame> frames);
    /// For formats without addresses, where a frame with no function is the unknown one.
    LocationId location(const Frame& frame) { return frame.function ? location(0, 0, {&frame, 1}) : 0; }
    StackId stack(std::span<const LocationId> rootFirst, bool truncated = false)
    {
        return m_stacks.intern(rootFirst, truncated);
    }
    StackId stackWithLeaf(StackId stack, LocationId leaf) { return m_stacks.extended(stack, leaf); }
    /// Quicker for many stacks.
    [[nodiscard]] StackList stackList() { return StackList(m_stacks); }
    void setFrames(LocationId id, std::span<const Frame> frames);

    void countInput(uint64_t bytes) { m_expansion.countInput(bytes); }
    void countItems(uint64_t count) { m_expansion.countItems(count); }

    /// Runs `read`. If that throws an Error, the tables are left as they were before it.
    void transact(const std::function<void()>& read);
    void add(Recording recording);
    [[nodiscard]] ProfilePtr finish();
    /// With the readable names of its functions.
    [[nodiscard]] CodeTables takeCode();
    /// For exports: the tables with just the texts that were interned.
    [[nodiscard]] std::pair<CodeTables, Stacks> takeTables() { return {std::move(m_code), m_stacks.take()}; }

private:
    uint32_t frameRun(std::span<const Frame> frames);

    void countFrames(const Stacks& stacks);

    SpinLock m_codeMutex;
    CodeTables m_code;
    RunIndex<char> m_stringIndex;
    RunIndex<Frame> m_frameIndex;
    KeyedIndex<Frame> m_loneFrameIds;
    HashMap<std::vector<uint64_t>, MappingId> m_mappingIds;
    KeyedIndex<Function> m_functionIds;
    KeyedIndex<Location> m_locationIds;

    alignas(64) ExpansionBudget m_expansion;
    alignas(64) StackTable m_stacks{m_expansion};
    std::vector<Recording> m_recordings;
};

} // namespace emberglass
