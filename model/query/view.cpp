#include "query/view.h"

#include "base/tr.h"
#include "base/units.h"

#include <QRegularExpression>

namespace emberglass {

std::string escapedForRegex(std::string_view text)
{
    std::string pattern;
    for (const char character : text) {
        if (uint8_t(character) < ' ') {
            pattern += QString::asprintf("\\x%02x", character).toStdString();
            continue;
        }
        if (std::string_view("\\^$.|?*+()[]{}").contains(character))
            pattern += '\\';
        pattern += character;
    }
    return pattern;
}

Transform Transform::of(Kind kind, std::string_view name)
{
    return {kind, '^' + escapedForRegex(name) + '$'};
}

QString Transform::description() const
{
    static const QRegularExpression escape(QStringLiteral(R"(^\^|\$$|\\(.))"));
    const QString name = toQString(pattern).replace(escape, QStringLiteral("\\1"));
    const QString subject = of(kind, name.toStdString()) == *this ? name : '/' + toQString(pattern) + '/';
    switch (kind) {
    case Kind::Focus:
    case Kind::FocusModule: return Tr::tr("focus on %1").arg(subject);
    case Kind::Drop: return Tr::tr("drop %1").arg(subject);
    case Kind::Root: return Tr::tr("root at %1").arg(subject);
    case Kind::Hide:
    case Kind::HideModule: return Tr::tr("hide %1").arg(subject);
    case Kind::CollapseRecursion: break;
    }
    return Tr::tr("collapse recursion");
}

std::string Search::expression() const
{
    return isRegex ? text.toStdString() : escapedForRegex(text.toStdString());
}

QString describeRange(const TimeRange& range)
{
    const auto time = [](int64_t nanoseconds) { return formatQuantity(double(nanoseconds), units::nanoseconds); };
    if (range.from && range.to)
        return Tr::tr("%1 to %2").arg(time(*range.from), time(*range.to));
    return range.from ? Tr::tr("from %1").arg(time(*range.from)) : Tr::tr("until %1").arg(time(range.to.value_or(0)));
}

} // namespace emberglass
