#include "formats/common/jsonerrors.h"

#include <QJsonDocument>

#include <algorithm>

namespace emberglass {

// simdjson finds many errors in a first pass that has no positions, so a slower parser goes over the text again.
uint64_t linesBeforeJsonError(std::string_view text)
{
    constexpr size_t longest = 256 << 20;
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    if (text.size() > longest || !text.contains('\n'))
        return 0;
    QJsonParseError error;
    QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), qsizetype(text.size())), &error);
    return error.error == QJsonParseError::NoError
        ? 0
        : std::ranges::count(text.substr(0, std::max(error.offset, 1) - 1), '\n');
}

} // namespace emberglass
