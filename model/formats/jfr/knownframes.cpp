#include "formats/jfr/knownframes.h"

namespace emberglass::jfr {

std::span<LocationId> KnownFrames::readKnown(ByteCursor& in, size_t varintsInFrame,
                                             std::span<LocationId> locations) const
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
            if (ends == 0 || length > longestFrame)
                break;
            const auto known = m_locations.find(Key::at(window + taken, length));
            if (known == m_locations.end())
                break;
            locations[--left] = known->second;
            taken += length;
        }
    }
    return locations.first(left);
}

} // namespace emberglass::jfr
