#pragma once

#include "formats/common/codecache.h"
#include "formats/jfr/chunk.h"
#include "formats/jfr/knownframes.h"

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
    struct Use {
        const Type* type;
        uint64_t key;
        int64_t ticks;
    };
    /// Stands for a frame of JRockit's own recorder, until its trace has been read.
    static constexpr auto leftOut = LocationId(~0U);

    /// Into `m_locations`.
    void readFrames(const Object& trace, KnownFrames& known);
    LocationId newLocation(const Object& frame);
    Method newMethod(const Object& method);

    const Chunk& m_chunk;
    ProfileBuilder& m_builder;
    CodeCache& m_code;
    HashMap<uint64_t, uint32_t> m_numbers;
    std::vector<Use> m_uses;
    HashMap<uint64_t, Method> m_methods;
    HashMap<std::array<int64_t, 2>, FrameKind> m_kinds;
    Buffer<LocationId> m_locations;
};

} // namespace emberglass::jfr
