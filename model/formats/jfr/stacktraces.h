#pragma once

#include "formats/jfr/chunk.h"
#include "profile/builder.h"

namespace emberglass::jfr {

/// Interns one chunk's stack traces, each the first time that an event uses it.
class StackTraces {
public:
    StackTraces(const Chunk& chunk, ProfileBuilder& builder);

    StackId intern(const Type& type, uint64_t key, int64_t ticks)
    {
        if (m_chunk.isLegacy)
            return internAtTime(type, key, ticks);
        return cached(m_stacks, key, [&] { return read(m_chunk.pooled(type, key, 0)); });
    }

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
    static constexpr LocationId leftOut = ~LocationId(0);

    StackId internAtTime(const Type& type, uint64_t key, int64_t ticks);
    StackId read(const Object& trace);
    /// Fills `m_locations` backwards from `left`, and returns how many are still left.
    size_t takeKnownFrames(ByteCursor& in, size_t varintsInFrame, size_t left);
    LocationId newLocation(const Object& frame);
    Method newMethod(const Object& method);

    const Chunk& m_chunk;
    ProfileBuilder& m_builder;
    HashMap<uint64_t, StackId> m_stacks;
    HashMap<FrameBytes, LocationId> m_frames;
    HashMap<uint64_t, Method> m_methods;
    HashMap<std::array<int64_t, 2>, FrameKind> m_kinds;
    std::vector<LocationId> m_locations;
};

} // namespace emberglass::jfr
