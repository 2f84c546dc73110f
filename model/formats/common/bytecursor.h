#pragma once

#include "base/error.h"
#include "base/notices.h"

#include <QtEndian>

#include <bit>
#include <string>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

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
    [[noreturn]] void fail(const QString& what) const;
    /// Passes no pointer to the cursor on, so that it can stay in registers.
    [[noreturn, gnu::always_inline]] void failAsDamaged() const { failAsDamagedAt(fileOffset()); }

    [[gnu::always_inline]] std::string_view bytes(uint64_t count)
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
    [[nodiscard, gnu::always_inline]] ByteCursor after(uint64_t count) const
    {
        if (count > remaining()) [[unlikely]]
            failAsDamaged();
        return {{m_at + count, m_end}, fileOffset() + count};
    }
    /// From here to the end of `later`.
    [[nodiscard]] ByteCursor through(const ByteCursor& later) const { return {{m_at, later.m_end}, fileOffset()}; }
    template <typename Number>
    [[gnu::always_inline]] Number fixed()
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

    /// A bit for each of the next 64 bytes that ends a varint. 0 near the end, or if one of them may have nine bytes.
    [[nodiscard]] uint64_t varintEnds() const
    {
        constexpr size_t window = 64;
        constexpr size_t spare = 16; // For those who load whole words at any of the ends.
        if (remaining() < window + spare)
            return 0;
        uint64_t goesOn = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
        for (size_t at = 0; at < window; at += 16)
            goesOn |= uint64_t(_mm_movemask_epi8(_mm_loadu_si128(reinterpret_cast<const __m128i*>(m_at + at)))) << at;
#else
        for (size_t at = 0; at < window; at += 8)
            goesOn |= (qFromLittleEndian<uint64_t>(m_at + at) & topBits) * 0x0002040810204081 >> 56 << at;
#endif
        uint64_t runs = goesOn & goesOn >> 1;
        runs &= runs >> 2;
        return runs & runs >> 4 ? 0 : ~goesOn;
    }

    /// Counts the ends of varints many bytes at a time, since most of a recording is stack frames to step over.
    void skipVarints(uint64_t count)
    {
        for (uint64_t ends = 0; count >= 64 && (ends = varintEnds()) != 0; count -= std::popcount(ends))
            m_at += std::bit_width(ends);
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

    [[noreturn]] static void failAsDamagedAt(uint64_t offset);

    [[gnu::always_inline]] uint64_t varintNearEnd()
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
