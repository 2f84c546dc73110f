#include "session/optionvalues.h"

#include "base/units.h"
#include "filter/editing.h"
#include "filter/syntax.h"

#include <QCommandLineParser>

namespace emberglass {

size_t choiceValue(const QCommandLineParser& parser, const QString& option, const QStringList& choices)
{
    const qsizetype position = parser.isSet(option) ? choices.indexOf(parser.value(option)) : 0;
    if (position < 0)
        throw UsageError(Tr::tr("--%1 takes one of: %2.").arg(option, choices.join(", ")));
    return position;
}

std::optional<double> numberValue(const QCommandLineParser& parser, const QString& option, double least,
                                  double greatest)
{
    if (!parser.isSet(option))
        return {};
    bool isNumber = false;
    const double number = parser.value(option).toDouble(&isNumber);
    if (isNumber && number >= least && number <= greatest)
        return number;
    throw UsageError(Tr::tr("%1 takes a number from %2 to %3.")
                         .arg((option.size() == 1 ? "-" : "--") + option, QString::number(least),
                              QString::number(greatest, 'f', 0)));
}

QString filterValue(const QCommandLineParser& parser, const QString& option)
{
    const QStringList filters = parser.values(option);
    for (const QString& filter : filters)
        static_cast<void>(parseFilter(filter)); // To fail before a long load.
    return filters.size() == 1 ? filters.front() : joinConditions(filters);
}

std::optional<int64_t> timeValue(const QCommandLineParser& parser, const QString& option)
{
    const QString text = parser.value(option).remove(' ');
    if (text.isEmpty())
        return {};
    const std::optional<Quantity> time = parseQuantity(text.toStdString());
    const Unit unit = time ? unitNamed(time->unit) : Unit();
    if (!time || (unit.dimension != Dimension::Time && time->digits != 0))
        throw UsageError(Tr::tr("--%1 takes a time with its unit, such as 1.5s or 200ms.").arg(option));
    // Times are whole, so rounding up keeps both "from" and the exclusive "to" exact.
    const Int128 scaled = Int128(saturated(time->digits)) * unit.factor;
    const Int128 divisor = powerOfTen(time->scale);
    return saturated(scaled / divisor + (scaled % divisor > 0));
}

QString timeArgument(std::optional<int64_t> nanoseconds)
{
    return nanoseconds ? toQString(decimalText(*nanoseconds, 9)) + 's' : QString();
}

FramePath pathValue(const QString& text)
{
    const std::string bytes = text.toStdString();
    FramePath path(bytes.empty() ? 0 : 1);
    for (size_t i = 0; i < bytes.size(); ++i) {
        if (bytes[i] == ';')
            path.emplace_back();
        else
            path.back() += bytes[i] == '\\' && (bytes[i + 1] == ';' || bytes[i + 1] == '\\') ? bytes[++i] : bytes[i];
    }
    return path;
}

QString pathArgument(const FramePath& path)
{
    QStringList names;
    for (const std::string& name : path)
        names << toQString(name).replace('\\', "\\\\").replace(';', "\\;");
    return names.join(';');
}

} // namespace emberglass
