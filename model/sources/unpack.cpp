#include "sources/unpack.h"

#include "base/error.h"
#include "base/inputlimits.h"
#include "base/units.h"
#include "sources/accelerated.h"

#include <QDir>
#include <QScopeGuard>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <clocale>

namespace emberglass {
namespace {

using namespace std::string_view_literals;
using ArchiveReader = std::unique_ptr<archive, decltype(&archive_read_free)>;

bool readMember(archive* reader, UnpackedBytes& output)
{
    for (;;) {
        const std::span<char> room = output.room();
        const la_ssize_t count = archive_read_data(reader, room.data(), room.size());
        if (count <= 0)
            return count == 0;
        output.keep(count);
    }
}

/// libarchive ends with the same error whether data is damaged or short, so both are refused.
template <int (*enableFilter)(archive*)>
bool unpackWithLibarchive(std::string_view packed, UnpackedBytes& output)
{
    const ArchiveReader reader(archive_read_new(), archive_read_free);
    archive_read_support_format_raw(reader.get());
    archive_entry* entry = nullptr;
    if (enableFilter(reader.get()) != ARCHIVE_OK
        || archive_read_open_memory(reader.get(), packed.data(), packed.size()) != ARCHIVE_OK
        || archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK || archive_filter_count(reader.get()) < 2
        || !readMember(reader.get(), output))
        throw Error(Tr::tr("Its packed data is damaged or truncated."));
    return true;
}

using Decompressor = bool (*)(std::string_view, UnpackedBytes&);

Decompressor decompressorFor(std::string_view head)
{
    if (head.starts_with("\x1f\x8b"))
        return gunzip;
    if (isZstd(head))
        return unzstd;
    if (head.starts_with("\x04\x22\x4d\x18"))
        return unpackWithLibarchive<archive_read_support_filter_lz4>;
    if (head.starts_with("\3757zXZ\0"sv))
        return unpackWithLibarchive<archive_read_support_filter_xz>;
    if (head.starts_with("BZh") && head.size() > 4 && head.substr(4).starts_with("1AY&SY"))
        return unpackWithLibarchive<archive_read_support_filter_bzip2>;
    return nullptr;
}

Input withoutByteOrderMark(Input input, std::string_view head)
{
    const auto encoding = QStringConverter::encodingForData(head);
    // The mark of big-endian UTF-32 is also a plausible length in front of an OTLP message.
    if (!encoding || *encoding == QStringConverter::Utf32BE)
        return input;
    Bytes scratch;
    const QByteArray text = QString(QStringDecoder(*encoding)(input.readAll(scratch))).toUtf8();
    return Input(Bytes(text.begin(), text.end()), input.isCutShort());
}

} // namespace

void checkGrowth(uint64_t packedSize, uint64_t unpackedSize)
{
    if (const uint64_t limit = limits::freeUnpackedBytes + packedSize * limits::unpackRatio; unpackedSize > limit) {
        throw FatalError(Tr::tr("It unpacks to more than the limit, which is %1 for a file of its size. If that is "
                                "right, unpack it first.")
                             .arg(formatQuantity(double(limit), units::bytes)));
    }
}

UnpackedBytes::UnpackedBytes(uint64_t packedSize, std::stop_token stop)
    : m_packedSize(packedSize)
    , m_stop(std::move(stop))
{
}

void UnpackedBytes::expect(uint64_t size)
{
    constexpr uint64_t usualRatio = 200;
    if (m_used == 0 && size <= std::min(mostBytesInMemory(), m_packedSize * usualRatio))
        m_bytes.reserve(size + 1);
}

std::span<char> UnpackedBytes::room()
{
    throwIfStopped(m_stop);
    checkGrowth(m_packedSize, m_taken + m_used);
    checkBytesInMemory(m_used);
    const size_t step = std::clamp<size_t>(m_used, 4 << 10, 1 << 20);
    if (m_bytes.capacity() == m_used)
        reallocate(m_bytes, 2 * (m_used + step));
    m_bytes.resize(std::min(m_bytes.capacity(), m_used + step));
    return std::span(m_bytes).subspan(m_used);
}

Bytes UnpackedBytes::take()
{
    m_bytes.resize(m_used);
    if (m_bytes.capacity() > 2 * m_used) // An archive may have very many small members.
        reallocate(m_bytes, m_used);
    m_taken += std::exchange(m_used, 0);
    return std::exchange(m_bytes, {});
}

bool isZstd(std::string_view bytes)
{
    const bool isSkippableFrame = bytes.size() > 4 && (bytes[0] & 0xF0) == 0x50 && bytes.substr(1, 3) == "\x2a\x4d\x18";
    return bytes.starts_with("\x28\xb5\x2f\xfd") || isSkippableFrame;
}

bool unzstd(std::string_view packed, UnpackedBytes& output)
{
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context)
        throw std::bad_alloc();
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, 31); // What `zstd --long` can ask for.
    output.expect(ZSTD_getFrameContentSize(packed.data(), packed.size()));
    for (ZSTD_inBuffer in = {packed.data(), packed.size(), 0};;) {
        const std::span<char> room = output.room();
        ZSTD_outBuffer out = {room.data(), room.size(), 0};
        const size_t pending = ZSTD_decompressStream(context.get(), &out, &in);
        if (ZSTD_getErrorCode(pending) == ZSTD_error_memory_allocation)
            throw std::bad_alloc();
        if (ZSTD_isError(pending))
            throw Error(Tr::tr("Its %1 data is damaged.").arg("zstd"));
        output.keep(out.pos);
        if (in.pos == in.size && (pending == 0 || out.pos < out.size))
            return pending == 0;
    }
}

Input unpacked(Input input, const std::stop_token& stop)
{
    UnpackedBytes output(input.size(), stop);
    for (int depth = 0; depth <= limits::packingDepth; ++depth) {
        Bytes scratch;
        const std::string_view head = input.read(0, 16, scratch);
        const Decompressor decompress = decompressorFor(head);
        if (!decompress)
            return withoutByteOrderMark(input, head);
        const bool isWhole = decompress(input.readAll(scratch), output);
        input = Input(output.take(), !isWhole || input.isCutShort());
    }
    throw FatalError(Tr::tr("It is packed in more than the limit of %1 layers.").arg(limits::packingDepth));
}

bool isPackedOrMarked(std::string_view head)
{
    return decompressorFor(head) || QStringConverter::encodingForData(head) || isArchive(Input(head.substr(0, 512)));
}

bool isArchive(const Input& input)
{
    constexpr size_t tarMagicAt = 257;
    Bytes scratch;
    const std::string_view head = input.read(0, 512, scratch);
    if (head.starts_with("PK\3\4") || head.starts_with("PK\5\6"))
        return true;
    const std::string_view magic = head.substr(std::min(head.size(), tarMagicAt));
    return magic.starts_with("ustar\0"sv) || magic.starts_with("ustar  \0"sv);
}

Archive readArchive(const Input& input, const QString& path, const std::stop_token& stop)
{
    Bytes scratch;
    const std::string_view bytes = input.readAll(scratch);
    // libarchive converts names to the thread's locale, and gives none where that cannot hold them.
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto restoreLocale = qScopeGuard([earlier = uselocale(utf8)] { uselocale(earlier); });
    const ArchiveReader reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(reader.get());
    archive_read_support_format_tar(reader.get());
    Archive result;
    UnpackedBytes output(input.size(), stop);
    int status = archive_read_open_memory(reader.get(), bytes.data(), bytes.size());
    for (archive_entry* entry = nullptr; status == ARCHIVE_OK || status == ARCHIVE_WARN;) {
        status = archive_read_next_header(reader.get(), &entry);
        if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || archive_entry_filetype(entry) != AE_IFREG)
            continue;
        if (archive_entry_is_encrypted(entry))
            throw Error(Tr::tr("It is an encrypted archive. Unpack it first."));
        const QString name = QDir::cleanPath(path + '/' + QString::fromUtf8(archive_entry_pathname(entry)));
        if (!readMember(reader.get(), output))
            status = ARCHIVE_FATAL;
        else
            result.members.push_back({name, [member = Input(output.take())] { return member; }});
        checkBytesInMemory(output.takenSize());
        if (result.members.size() > limits::files)
            throw FatalError(Tr::tr("It holds more than the limit of %1 files.").arg(limits::files));
    }
    // Without its directory, libarchive reads a zip as far as it goes, and says nothing.
    constexpr size_t zipEndSize = 22;
    const bool lacksEnd = bytes.starts_with("PK") && !bytes.substr(0, bytes.size() + 4 - zipEndSize).contains("PK\5\6");
    result.isWhole = status == ARCHIVE_EOF && !lacksEnd && !input.isCutShort();
    return result;
}

} // namespace emberglass
