#include "formats/tensorflow/records.h"

#include "sources/accelerated.h"

#include <QtEndian>

namespace emberglass::tensorflow {
namespace {

constexpr size_t checkSize = sizeof(uint32_t);

/// Whether the first `size` bytes are followed by their masked CRC.
bool checkHolds(std::string_view bytes, size_t size)
{
    constexpr uint32_t maskOffset = 0xA282EAD8;
    return std::rotr(crc32c(bytes.substr(0, size)), 15) + maskOffset
        == qFromLittleEndian<uint32_t>(bytes.data() + size);
}

} // namespace

RecordStream::RecordStream(const Input& input, ReadContext& context)
    : m_input(input)
    , m_context(context)
{
}

std::optional<uint64_t> RecordStream::checkedLength(std::string_view header)
{
    if (header.size() < headerSize || !checkHolds(header, sizeof(uint64_t)))
        return {};
    return qFromLittleEndian<uint64_t>(header.data());
}

bool RecordStream::ensure(uint64_t size)
{
    constexpr uint64_t blockSize = 256 << 10; // Small enough to stay in the processor's cache.
    if (size <= m_block.size()) [[likely]]
        return true;
    if (size > m_input.size() - m_offset)
        return false;
    const size_t known = m_block.size();
    m_block = m_input.read(m_offset, std::max(size, blockSize), m_scratch);
    m_context.advance(m_block.size() - known);
    return true;
}

std::optional<std::string_view> RecordStream::next()
{
    const std::optional<uint64_t> length = ensure(headerSize) ? checkedLength(m_block) : std::nullopt;
    if (!length || *length > m_input.size())
        return {};
    const uint64_t size = headerSize + *length + checkSize;
    if (!ensure(size) || !checkHolds(m_block.substr(headerSize), *length))
        return {};
    m_offset += size;
    return std::exchange(m_block, m_block.substr(size)).substr(headerSize, *length);
}

} // namespace emberglass::tensorflow
