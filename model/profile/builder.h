#pragma once

#include "profile/keyedindex.h"
#include "profile/profile.h"
#include "profile/spinlock.h"

#include <atomic>
#include <mutex>

namespace emberglass {

/// What a reader found in one file. Types may repeat: the builder joins those of one name.
struct Recording {
    Origin origin;
    std::vector<EventType> types = {};
    std::vector<EmbeddedSource> sources = {};
    Notices notices = {};
};

/// Every reader's one way into a Profile. Any thread may intern. Each call takes a lock, so readers cache the ids.
class ProfileBuilder {
public:
    ProfileBuilder();
    /// To give other frames to the locations of a finished profile.
    explicit ProfileBuilder(Code code);

    /// Bytes that are not UTF-8 become U+FFFD.
    StringId string(std::string_view text);
    [[nodiscard]] std::string_view text(StringId id);
    MappingId mapping(Mapping mapping);
    FunctionId function(const Function& function);
    /// `frames` has the outermost first, and may be empty.
    LocationId location(MappingId mapping, uint64_t address, std::span<const Frame> frames);
    /// For formats without addresses, where a frame with no function is the unknown one.
    LocationId location(const Frame& frame) { return frame.function ? location(0, 0, {&frame, 1}) : 0; }
    StackId stack(std::span<const LocationId> rootFirst, bool truncated = false);
    void setFrames(LocationId id, std::span<const Frame> frames);

    /// Counts input, and the items (frames, values, characters) that references in it have been expanded to. Throws
    /// when those dwarf the input.
    void countInput(uint64_t bytes) { m_inputBytes += bytes; }
    void countItems(uint64_t count);

    void add(Recording recording);
    [[nodiscard]] ProfilePtr finish();
    [[nodiscard]] Code takeCode() { return std::move(m_code); }

private:
    uint32_t frameRun(std::span<const Frame> frames);
    [[nodiscard]] uint64_t mostItems() const;
    void countFrames(const Stacks& stacks);

    SpinLock m_codeMutex;
    Code m_code;
    RunIndex<char> m_stringIndex;
    RunIndex<Frame> m_frameIndex;
    KeyedIndex<Frame> m_loneFrameIds;
    HashMap<std::vector<uint64_t>, MappingId> m_mappingIds;
    KeyedIndex<Function> m_functionIds;
    KeyedIndex<Location> m_locationIds;

    /// Stacks are most of a reader's work, so they are spread by their hash over tables with a lock each.
    struct alignas(64) StackShard {
        SpinLock mutex;
        RunTable<LocationId> runs;
        RunIndex<LocationId> index;
        std::vector<StackId> ids;
        std::vector<StackId> truncatedIds;
        uint64_t uncountedFrames = 0;
    };
    std::vector<StackShard> m_stackShards;
    alignas(64) std::atomic<StackId> m_stackCount = 0;

    alignas(64) std::atomic<uint64_t> m_inputBytes = 0;
    std::atomic<uint64_t> m_items = 0;
    std::vector<Recording> m_recordings;
};

} // namespace emberglass
