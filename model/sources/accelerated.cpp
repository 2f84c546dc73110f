#include "sources/accelerated.h"

#include "base/error.h"

#include <QtEndian>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

namespace emberglass {
namespace {

constexpr size_t greatestRun = 1 << 30; // ISA-L counts in 32 bits.

uint8_t* asInput(std::string_view bytes)
{
    return reinterpret_cast<uint8_t*>(const_cast<char*>(bytes.data())); // Only read, though not declared const.
}

} // namespace

uint32_t crc32c(std::string_view bytes)
{
    uint32_t crc = ~0U;
    while (!bytes.empty()) {
        const size_t run = std::min(bytes.size(), greatestRun);
        crc = crc32_iscsi(asInput(bytes), int(run), crc);
        bytes.remove_prefix(run);
    }
    return ~crc;
}

bool gunzip(std::string_view packed, UnpackedBytes& output)
{
    if (packed.size() > 4) // The trailer has the size of the last member, which is mostly the only one.
        output.expect(qFromLittleEndian<uint32_t>(packed.data() + packed.size() - 4));
    const auto state = std::make_unique<inflate_state>();
    while (packed.starts_with("\x1f\x8b")) { // Like gzip itself, this passes over whatever follows the last member.
        isal_inflate_init(state.get());
        state->crc_flag = ISAL_GZIP;
        while (state->block_state != ISAL_BLOCK_FINISH) {
            const std::span<char> room = output.room();
            const size_t offered = std::min(packed.size(), greatestRun);
            state->next_in = asInput(packed);
            state->avail_in = uint32_t(offered);
            state->next_out = reinterpret_cast<uint8_t*>(room.data());
            state->avail_out = uint32_t(room.size());
            const int status = isal_inflate(state.get());
            if (status < 0 || status == ISAL_NEED_DICT)
                throw Error(Tr::tr("Its %1 data is damaged.").arg("gzip"));
            packed.remove_prefix(offered - state->avail_in);
            output.keep(room.size() - state->avail_out);
            if (state->block_state != ISAL_BLOCK_FINISH && state->avail_in == offered
                && state->avail_out == room.size())
                return false;
        }
    }
    return packed != "\x1f";
}

} // namespace emberglass
