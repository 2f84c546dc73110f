#include "formats/common/bytecursor.h"

#include <QList>

namespace emberglass {

void ByteCursor::fail(const QString& what) const
{
    throw Error(Tr::tr("%1 (at %2).").arg(what, atByte(fileOffset())));
}

void ByteCursor::failAsDamagedAt(uint64_t offset)
{
    ByteCursor({}, offset).fail(Tr::tr("A record is damaged or truncated"));
}

std::string fromModifiedUtf8(std::string_view bytes)
{
    const auto surrogateAt = [&](size_t at) -> char16_t {
        const auto byte = [&](size_t index) { return uint8_t(bytes[at + index]); };
        if (at + 3 > bytes.size() || byte(0) != 0xED || (byte(1) & 0xE0) != 0xA0 || (byte(2) & 0xC0) != 0x80)
            return 0;
        return char16_t(0xD000 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F));
    };
    std::string text;
    text.reserve(bytes.size());
    for (size_t at = 0; at < bytes.size();) {
        if (bytes[at] == '\xc0' && bytes.substr(at + 1).starts_with('\x80')) {
            text += '\0';
            at += 2;
        } else if (surrogateAt(at)) {
            std::u16string units;
            for (; surrogateAt(at); at += 3)
                units += surrogateAt(at);
            text += fromUtf16(units);
        } else {
            text += bytes[at++];
        }
    }
    if (!std::ranges::all_of(text, [](char byte) { return uint8_t(byte) < 0x80; }))
        return toQString(text).toStdString();
    return text;
}

std::string fromUtf16(std::u16string_view units)
{
    const QList<uint> characters = QStringView(units.data(), qsizetype(units.size())).toUcs4();
    return QString::fromUcs4(reinterpret_cast<const char32_t*>(characters.data()), characters.size()).toStdString();
}

} // namespace emberglass
