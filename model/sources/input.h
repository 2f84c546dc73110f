#pragma once

#include "base/buffer.h"

#include <QString>

#include <functional>
#include <memory>
#include <stop_token>
#include <string_view>

class QFile;

namespace emberglass {

using Bytes = Buffer<char>;

[[nodiscard]] inline std::string_view viewOf(const Bytes& bytes)
{
    return {bytes.data(), bytes.size()};
}

/// Like `reserve`, which with an allocator of our own would copy byte by byte.
void reallocate(Bytes& bytes, size_t capacity);

/// How much may be unpacked or piped in. Beyond it the system would sooner kill the process than refuse it memory.
[[nodiscard]] uint64_t mostBytesInMemory();
/// Throws a FatalError if `size` is beyond that.
void checkBytesInMemory(uint64_t size);

/// The bytes of one file, on disk or in memory. Any number of threads may read at once.
///
/// Files are read, not mapped: a mapping counts as our memory, and kills the process if the file shrinks.
class Input {
public:
    /// A pipe is read to its end.
    [[nodiscard]] static Input open(const QString& path, const std::stop_token& stop = {});
    [[nodiscard]] static Input ofStandardInput(const std::stop_token& stop);
    explicit Input(Bytes bytes, bool cutShort = false);
    explicit Input(std::string_view bytes);

    [[nodiscard]] uint64_t size() const { return m_size; }
    /// The input came out of packed data that ended early, so its own end is no natural one.
    [[nodiscard]] bool isCutShort() const { return m_cutShort; }
    /// Fewer bytes only at the input's end. The result lives as long as both the input and `scratch`.
    [[nodiscard]] std::string_view read(uint64_t offset, uint64_t length, Bytes& scratch) const;
    [[nodiscard]] std::string_view readAll(Bytes& scratch) const { return read(0, m_size, scratch); }

private:
    Input(std::shared_ptr<QFile> file, std::stop_token stop);

    std::shared_ptr<QFile> m_file;
    std::stop_token m_stop;
    std::shared_ptr<const Bytes> m_memory;
    uint64_t m_size = 0;
    bool m_cutShort = false;
};

/// A file that is yet to be opened. The members of an archive have paths as if it were a folder.
struct InputFile {
    QString path;
    std::function<Input()> open;
    QString diskPath = {}; ///< Where it can be found, changed or overwritten, if anywhere.
};

} // namespace emberglass
