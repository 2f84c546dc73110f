#include "base/notices.h"

#include "base/tr.h"

#include <algorithm>

namespace emberglass {

QString Notice::toString() const
{
    QString result = file.isEmpty() ? text : file + ": " + text;
    if (count > 1 && !firstPlace.isEmpty())
        return result + ' ' + Tr::tr("(%1 times, first at %2)").arg(QString::number(count), firstPlace);
    if (count > 1)
        return result + ' ' + Tr::tr("(%1 times)").arg(count);
    if (!firstPlace.isEmpty())
        return result + ' ' + Tr::tr("(at %1)").arg(firstPlace);
    return result;
}

void Notices::add(const QString& text, const QString& place, int64_t count)
{
    if (count == 0)
        return;
    // Texts can hold numbers from the file, so a damaged one could otherwise give as many as it has records.
    constexpr size_t mostTexts = 100;
    const bool isExtra
        = m_notices.size() >= mostTexts && std::ranges::find(m_notices, text, &Notice::text) == m_notices.end();
    const QString kept = isExtra ? Tr::tr("More was skipped, for other reasons.") : text;
    if (const auto known = std::ranges::find(m_notices, kept, &Notice::text); known != m_notices.end())
        known->count += count;
    else
        m_notices.push_back({kept, place, count});
}

void Notices::add(const Notices& later)
{
    for (const Notice& notice : later.m_notices)
        add(notice.text, notice.firstPlace, notice.count);
}

QString atByte(uint64_t offset)
{
    return Tr::tr("byte %1").arg(offset);
}

QString atLine(uint64_t number)
{
    return Tr::tr("line %1").arg(number);
}

} // namespace emberglass
