#pragma once

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace emberglass {

/// The one translation context: `Tr::tr("…")` works in free functions too.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(emberglass)
};

[[nodiscard]] inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// "a.jfr and 3 more", or just `named` if there are no others.
[[nodiscard]] inline QString andMore(const QString& named, qsizetype others)
{
    return others > 0 ? Tr::tr("%1 and %2 more").arg(named, QString::number(others)) : named;
}

} // namespace emberglass
