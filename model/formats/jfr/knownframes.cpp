#include "formats/jfr/knownframes.h"

namespace emberglass::jfr {

KnownFrames::KnownFrames(size_t traceCount)
    : m_recent(std::bit_ceil(std::min<size_t>(4 * traceCount + 1, 1 << 14)))
{
}

inline const LocationId* KnownFrames::find(const Key& key)
{
    Entry& recent = m_recent[((key.low + key.high * 31) * goldenRatio >> 48) & (m_recent.size() - 1)];
    if (recent.key != key) [[unlikely]] {
        const auto known = m_all.find(key);
        if (known == m_all.end())
            return nullptr;
        recent = {key, known->second};
    }
    return &recent.location;
}

std::span<LocationId> KnownFrames::readKnown(ByteCursor& in, size_t varintsInFrame, std::span<LocationId> locations)
{
    const auto withoutFirst = [](uint64_t bits) { return bits & (bits - 1); };
    size_t left = locations.size();
    // Each round takes the frames that end within the next 64 bytes.
    for (size_t taken = 1; taken > 0; in.bytes(taken)) {
        const char* const window = in.position();
        fetchEarly(window + std::min<size_t>(in.remaining(), 256));
        taken = 0;
        for (uint64_t ends = in.varintEnds(); left > 0; ends = withoutFirst(ends)) {
            for (size_t field = 1; field < varintsInFrame; ++field)
                ends = withoutFirst(ends);
            const size_t length = std::countr_zero(ends) + 1 - taken;
            const LocationId* location
                = ends != 0 && length <= longestFrame ? find(Key::at(window + taken, length)) : nullptr;
            if (!location)
                break;
            locations[--left] = *location;
            taken += length;
        }
    }
    return locations.first(left);
}

} // namespace emberglass::jfr
