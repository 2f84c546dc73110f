#pragma once

#include "profile/error.h"
#include "profile/notices.h"

#include <QtEndian>

#include <bit>
#include <string>
#include <string_view>

namespace emberglass {

/// Reads what Java writes: big-endian numbers, and JFR's varints. Reading past the end is an Error with the place.
class ByteCursor {
public:
    ByteCursor() = default;
    /// `fileOffset` is where `bytes` lie in their file.
    ByteCursor(std::string_view bytes, uint64_t fileOffset)
        : m_at(bytes.data())
        , m_end(bytes.data() + bytes.size())
        , m_endOffset(fileOffset + bytes.size())
    {
    }

    [[nodiscard]] size_t remaining() const { return m_end - m_at; }
    [[nodiscard]] uint64_t fileOffset() const { return m_endOffset - remaining(); }
    [[nodiscard]] const char* position() const { return m_at; }
    [[noreturn]] void fail(const QString& what) const
    {
        throw Error(Tr::tr("%1 (at %2).").arg(what, atByte(fileOffset())));
    }
    [[noreturn]] void failAsDamaged() const;

    std::string_view bytes(uint64_t count)
    {
        if (count > remaining()) [[unlikely]]
            failAsDamaged();
        return {std::exchange(m_at, m_at + count), count};
    }
    /// A cursor over the next `count` bytes, which this one then skips.
    ByteCursor take(uint64_t count)
    {
        const uint64_t offset = fileOffset();
        return {bytes(count), offset};
    }
    [[nodiscard]] ByteCursor after(uint64_t count) const
    {
        ByteCursor later = *this;
        later.bytes(count);
        return later;
    }
    template <typename Number>
    Number fixed()
    {
        return qFromBigEndian<Number>(bytes(sizeof(Number)).data());
    }
    /// Refuses a number of items, each of at least a byte, that the remaining bytes cannot hold.
    [[nodiscard]] size_t checkedCount(uint64_t count) const
    {
        if (count > remaining()) [[unlikely]]
            fail(Tr::tr("A count is larger than the remaining bytes can hold"));
        return count;
    }

    /// Seven bits a byte, except that the ninth gives all eight.
    [[gnu::always_inline]] uint64_t varint()
    {
        if (remaining() < 9) [[unlikely]]
            return varintNearEnd();
        const auto word = qFromLittleEndian<uint64_t>(m_at);
        if (!(word & 0x80)) {
            ++m_at;
            return word & 0x7F;
        }
        const uint64_t stops = ~word & topBits;
        uint64_t value = word & (stops ^ (stops - 1)) & ~topBits;
        value = (value & 0x007F007F007F007F) | (value & 0x7F007F007F007F00) >> 1;
        value = (value & 0x00003FFF00003FFF) | (value & 0x3FFF00003FFF0000) >> 2;
        value = (value & 0x000000000FFFFFFF) | (value & 0x0FFFFFFF00000000) >> 4;
        if (!stops) [[unlikely]]
            value |= uint64_t(uint8_t(m_at[8])) << 56;
        m_at += std::countr_zero(stops) / 8 + 1;
        return value;
    }

    /// How many bytes the next `count` varints take, if that is under 16 and none has nine bytes; else perhaps more.
    [[nodiscard]] size_t lengthOfShortVarints(size_t count) const
    {
        constexpr uint64_t gathersTopBits = 0x0002040810204081;
        const auto stopsAt
            = [&](size_t at) { return (~qFromLittleEndian<uint64_t>(m_at + at) & topBits) * gathersTopBits >> 56; };
        uint64_t stops = remaining() < 16 ? 0 : stopsAt(0) | stopsAt(8) << 8;
        for (; count > 1; --count)
            stops &= stops - 1;
        return std::countr_zero(stops) + 1;
    }

    /// Counts the ends of varints eight bytes at a time, since most of a recording is stack frames to step over.
    void skipVarints(uint64_t count)
    {
        while (count > 0) {
            uint64_t stops = remaining() >= 8 ? ~qFromLittleEndian<uint64_t>(m_at) & topBits : 0;
            if (!stops) [[unlikely]] {
                varint();
                --count;
                continue;
            }
            const uint64_t ends = (stops >> 7) * 0x0101010101010101 >> 56;
            if (ends <= count) {
                m_at += 8 - std::countl_zero(stops) / 8;
                count -= ends;
                continue;
            }
            for (; count > 1; --count)
                stops &= stops - 1;
            m_at += std::countr_zero(stops) / 8 + 1;
            return;
        }
    }

private:
    static constexpr uint64_t topBits = 0x8080808080808080;

    uint64_t varintNearEnd()
    {
        uint64_t value = 0;
        for (int shift = 0;; shift += 7) {
            const auto byte = fixed<uint8_t>();
            value |= uint64_t(byte & 0x7F) << shift;
            if (!(byte & 0x80))
                return value;
        }
    }

    const char* m_at = nullptr;
    const char* m_end = nullptr;
    uint64_t m_endOffset = 0;
};

/// Java writes NUL as `c0 80`, and a character above U+FFFF as two surrogates of three bytes each.
[[nodiscard]] std::string fromModifiedUtf8(std::string_view bytes);
/// A lone surrogate becomes U+FFFD.
[[nodiscard]] std::string fromUtf16(std::u16string_view units);

} // namespace emberglass
