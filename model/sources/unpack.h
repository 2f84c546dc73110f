#pragma once

#include "sources/input.h"

#include <span>
#include <vector>

namespace emberglass {

/// Throws a FatalError if so few packed bytes may not become so many.
void checkGrowth(uint64_t packedSize, uint64_t unpackedSize);

/// Collects what a decompressor writes, within the limits on unpacked size.
class UnpackedBytes {
public:
    UnpackedBytes(uint64_t packedSize, std::stop_token stop);
    /// Makes room for what the packed data says that it holds, where that is plausible.
    void expect(uint64_t size);
    [[nodiscard]] std::span<char> room();
    /// Keeps the first `count` bytes of the last room.
    void keep(size_t count) { m_used += count; }
    /// What was kept since the last call. It still counts towards the limit.
    [[nodiscard]] Bytes take();
    [[nodiscard]] uint64_t takenSize() const { return m_taken; }

private:
    Bytes m_bytes;
    size_t m_used = 0;
    uint64_t m_taken = 0;
    uint64_t m_packedSize;
    std::stop_token m_stop;
};

[[nodiscard]] bool isZstd(std::string_view bytes);
/// Unpacks every frame. False if the data ends early.
bool unzstd(std::string_view packed, UnpackedBytes& output);

/// Removes any layers of compression, and turns text with a byte order mark into plain UTF-8.
[[nodiscard]] Input unpacked(Input input, const std::stop_token& stop);

struct Archive {
    std::vector<InputFile> members;
    bool isWhole = true;
};

[[nodiscard]] bool isArchive(const Input& input);
/// The regular files of a zip or tar, with paths under `path`. Nothing is written to disk.
[[nodiscard]] Archive readArchive(const Input& input, const QString& path, const std::stop_token& stop);

/// Whether the bytes start as packed data, an archive or a byte order mark does.
[[nodiscard]] bool isPackedOrMarked(std::string_view head);

} // namespace emberglass
