#pragma once

#include "formats/common/bytecursor.h"
#include "profile/codetables.h"

namespace emberglass::jfr {

/// The locations of one chunk's frames, by their bytes. A recording has millions of frames but few distinct ones, and
/// each is a few varints, so finding where it ends and looking it up is far quicker than decoding it:
///
///     method    line  index  type
///     8a 91 01  2f    0c     01      ends at the fourth byte whose top bit is clear
class KnownFrames {
public:
    static constexpr size_t longestFrame = 15;

    /// `traceCount` decides how much room is worth setting aside.
    explicit KnownFrames(size_t traceCount);

    /// Reads frames until it meets one that it does not know, or comes near the end of `in`. They go into `locations`
    /// from its end, since a trace has its leaf first. Returns the places that are left.
    [[nodiscard]] std::span<LocationId> readKnown(ByteCursor& in, size_t varintsInFrame,
                                                  std::span<LocationId> locations);

    /// The location of the `length` bytes at `frame`, which `decode` works out the first time.
    template <typename Decode>
    LocationId locationOf(const ByteCursor& frame, size_t length, const Decode& decode)
    {
        const bool fitsKey = length <= longestFrame && frame.remaining() >= sizeof(Key);
        return fitsKey ? cached(m_all, Key::at(frame.position(), length), decode) : decode();
    }

private:
    /// A frame's bytes, padded with zeros, and their number in the last.
    struct Key {
        uint64_t low = 0;
        uint64_t high = 0;

        /// Reads all 16 bytes, and then clears those past `length`, which needs no branch.
        static Key at(const char* start, size_t length)
        {
            static constexpr std::array<uint64_t, 4> onesThenZeros = {~uint64_t(0), ~uint64_t(0), 0, 0};
            const char* mask = reinterpret_cast<const char*>(onesThenZeros.data()) + sizeof(Key) - length;
            const auto word = [&](size_t at) {
                return qFromLittleEndian<uint64_t>(start + at) & qFromLittleEndian<uint64_t>(mask + at);
            };
            return {word(0), word(8) | length << 56};
        }
        bool operator==(const Key&) const = default;
    };
    struct Entry {
        Key key;
        LocationId location = 0;
    };

    /// Null if the frame is new.
    const LocationId* find(const Key& key);

    HashMap<Key, LocationId> m_all;
    std::vector<Entry> m_recent; ///< A direct-mapped cache in front of `m_all`: each key has one place, by its hash.
};

} // namespace emberglass::jfr
