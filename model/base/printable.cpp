#include "base/printable.h"

#include "base/tr.h"

namespace emberglass {

QString printable(QString text)
{
    for (QChar& character : text) {
        const char16_t unit = character.unicode();
        const bool reorders = (unit >= 0x2028 && unit <= 0x202E) || (unit >= 0x2066 && unit <= 0x2069);
        if (unit < ' ')
            character = QChar(0x2400 + unit);
        else if ((unit >= 0x7F && unit <= 0x9F) || reorders || unit >= 0xFFFE)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

QString printable(std::string_view utf8)
{
    return printable(toQString(utf8));
}

} // namespace emberglass
