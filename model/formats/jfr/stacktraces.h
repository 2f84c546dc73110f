#pragma once

#include "formats/common/codecache.h"
#include "formats/jfr/chunk.h"

namespace emberglass::jfr {

/// Interns those of one chunk's stack traces that its events use.
class StackTraces {
public:
    StackTraces(const Chunk& chunk, ProfileBuilder& builder, CodeCache& code);

    /// Numbers a trace, from 1.
    uint32_t use(const Type& type, uint64_t key, int64_t ticks)
    {
        return cached(m_numbers, m_chunk.isLegacy ? m_chunk.pooled(type, key, ticks).at.fileOffset() : key, [&] {
            m_uses.push_back({&type, key, ticks});
            return uint32_t(m_uses.size());
        });
    }
    /// The stack of each number. Traces are read in the order in which they lie, which memory serves far quicker.
    [[nodiscard]] std::vector<StackId> internUsed(const std::stop_token& stop);
    /// A frame of a pooled method, with no line. 0 if there is no such method.
    [[nodiscard]] LocationId locationOfMethod(const Object& method);

private:
    struct Method {
        FunctionId function = 0;
        MappingId mapping = 0;
        bool isNative = false;
        bool isHidden = false;
        bool isRecorders = false;
    };
    /// Up to 15 bytes of a frame as the file has them, and their number.
    struct FrameBytes {
        uint64_t low = 0;
        uint64_t high = 0;

        static FrameBytes at(const char* start, size_t length);
        bool operator==(const FrameBytes&) const = default;
    };
    struct RecentFrame {
        FrameBytes bytes;
        LocationId location = 0;
    };
    struct Use {
        const Type* type;
        uint64_t key;
        int64_t ticks;
    };
    static constexpr LocationId leftOut = ~LocationId(0);

    /// Into `m_locations`.
    void readFrames(const Object& trace);
    /// Fills `m_locations` backwards from `left`, and returns how many are still left.
    size_t takeKnownFrames(ByteCursor& in, size_t varintsInFrame, size_t left);
    LocationId newLocation(const Object& frame);
    Method newMethod(const Object& method);

    const Chunk& m_chunk;
    ProfileBuilder& m_builder;
    CodeCache& m_code;
    HashMap<uint64_t, uint32_t> m_numbers;
    std::vector<Use> m_uses;
    std::vector<RecentFrame> m_recentFrames; ///< In front of `m_frames`: each has one place, by its hash.
    HashMap<FrameBytes, LocationId> m_frames;
    HashMap<uint64_t, Method> m_methods;
    HashMap<std::array<int64_t, 2>, FrameKind> m_kinds;
    Buffer<LocationId> m_locations;
};

} // namespace emberglass::jfr
