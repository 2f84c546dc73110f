#include "symbols/addresses.h"

#include <bit>

namespace emberglass {
namespace {

using LinkAddresses = std::vector<std::optional<uint64_t>>;

/// A debug file has lost the file offsets. Linkers put each segment at the next offset that agrees with its address.
std::vector<Segment> segmentsWithOffsets(const BinaryInfo& binary)
{
    std::vector<Segment> segments = binary.segments;
    if (binary.hasCode)
        return segments;
    uint64_t end = 0;
    for (Segment& segment : segments) {
        const uint64_t mask = std::has_single_bit(segment.alignment) ? segment.alignment - 1 : 0;
        segment.fileOffset = end + ((segment.address - end) & mask);
        end = segment.fileOffset + segment.size;
    }
    return segments;
}

/// Reads each `address + shift` as a place in the code, on the scale that `origin` is on.
LinkAddresses placeInCode(std::span<const uint64_t> addresses, uint64_t shift, const std::vector<Segment>& segments,
                          uint64_t Segment::* origin)
{
    LinkAddresses placed(addresses.size());
    for (const Segment& segment : segments) {
        for (size_t index = 0; segment.isCode && index < addresses.size(); ++index) {
            if (const uint64_t inside = addresses[index] + shift - segment.*origin; inside < segment.size)
                placed[index] = segment.address + inside;
        }
    }
    return placed;
}

} // namespace

LinkAddresses toLinkAddresses(std::span<const uint64_t> addresses, const Mapping& mapping, const BinaryInfo& binary,
                              bool areLinkAddresses)
{
    const std::vector<Segment> segments = segmentsWithOffsets(binary);
    LinkAddresses asWritten = placeInCode(addresses, 0, segments, &Segment::address);
    if (areLinkAddresses)
        return asWritten;
    // The kernel is linked as fixed, in the upper half of memory, but moves at each boot. Its mapping starts with its
    // code.
    if (binary.isFixed && !segments.empty() && int64_t(segments.front().address) < 0) {
        if (mapping.memoryStart == 0)
            return LinkAddresses(addresses.size());
        return placeInCode(addresses, segments.front().address - mapping.memoryStart, segments, &Segment::address);
    }
    LinkAddresses byOffset
        = placeInCode(addresses, mapping.fileOffset - mapping.memoryStart, segments, &Segment::fileOffset);
    if (!binary.isFixed)
        return byOffset;
    const auto misses
        = [](const LinkAddresses& placed) { return std::ranges::count(placed, std::optional<uint64_t>()); };
    const bool areRunTime = mapping.memoryStart != 0 || misses(asWritten) < misses(byOffset);
    return areRunTime ? asWritten : byOffset;
}

} // namespace emberglass
