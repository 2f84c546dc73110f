#include "export/overview.h"

#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "export/textforms.h"
#include "query/caveats.h"
#include "query/facts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "flame/highlights.h"
#include <ranges>

namespace emberglass {
namespace {

QString typeAsText(const EventType& type)
{
    QStringList heading = {toQString(type.name), Tr::tr("events: %1").arg(formatQuantity(double(type.eventCount), {}))};
    if (!type.hasStacks)
        heading << Tr::tr("no stacks");
    QStringList measures;
    for (const std::string& name : type.measures())
        measures << (name == type.defaultMeasure ? Tr::tr("%1 (default)").arg(toQString(name)) : toQString(name));
    QString text = '\n' + printable(heading.join(" · ")) + '\n';
    if (const std::string& about = type.about(); !about.empty())
        text += "  " + printable(about) + '\n';
    text += "  " + printable(Tr::tr("Measures: %1").arg(measures.join(", "))) + '\n';
    if (const QString losses = describeLosses(type); !losses.isEmpty())
        text += "  " + losses + '\n';
    for (const std::string& caveat : type.caveats)
        text += "  " + printable(caveat) + '\n';
    QList<QStringList> rows;
    for (const Attribute& attribute : type.attributes)
        rows << QStringList{"  ", toQString(attribute.key), describeKind(attribute), toQString(attribute.description)};
    return text + alignedColumns(rows, 0);
}

QJsonObject typeAsJson(const EventType& type)
{
    static constexpr std::array kinds = {"signed", "unsigned", "double", "string", "bool"};
    QJsonArray measures;
    for (const std::string& name : type.measures())
        measures << toQString(name);
    QJsonArray attributes;
    for (const Attribute& attribute : type.attributes)
        attributes << QJsonObject{{"key", toQString(attribute.key)},
                                  {"kind", kinds[size_t(attribute.kind)]},
                                  {"unit", toQString(attribute.unit)},
                                  {"private", attribute.isPrivate},
                                  {"description", toQString(attribute.description)}};
    return {{"name", toQString(type.name)},
            {"label", toQString(type.label)},
            {"description", toQString(type.description)},
            {"events", qint64(type.eventCount)},
            {"lost_events", qint64(type.lostCount)},
            {"has_stacks", type.hasStacks},
            {"has_times", type.hasTimes()},
            {"default_measure", toQString(type.defaultMeasure)},
            {"measures", measures},
            {"attributes", attributes}};
}

/// Addresses are text, because JSON's readers round large numbers.
QJsonObject mappingAsJson(const Mapping& mapping, const TextTable& strings)
{
    QJsonObject attributes;
    for (const auto& [key, value] : mapping.attributes)
        attributes[toQString(strings[key])] = toQString(strings[value]);
    return {{"file", toQString(strings[mapping.fileName])},
            {"build_id", toQString(strings[mapping.buildId])},
            {"memory_start", toQString(hexText(mapping.memoryStart))},
            {"memory_limit", toQString(hexText(mapping.memoryLimit))},
            {"file_offset", toQString(hexText(mapping.fileOffset))},
            {"attributes", attributes}};
}

} // namespace

QString overviewAsText(const ProfilePtr& shared)
{
    const Profile& profile = *shared;
    QList<QStringList> rows;
    for (const Fact& fact : factsOf(profile))
        rows << QStringList{fact.name, fact.value};
    QString text = alignedColumns(rows, 0);
    rows.clear();
    for (const Highlight& each : highlightsOf(shared))
        rows << QStringList{{}, each.subject, each.amount, each.cause};
    if (!rows.isEmpty())
        text += '\n' + Tr::tr("Findings") + '\n' + alignedColumns(rows, 0);
    for (const EventType& type : profile.types) {
        if (type.eventCount > 0)
            text += typeAsText(type);
    }
    rows.clear();
    const TextTable& strings = profile.code.strings;
    for (const Mapping& mapping : profile.code.mappings | std::views::drop(1))
        rows << QStringList{{},
                            toQString(hexText(mapping.memoryStart) + '-' + hexText(mapping.memoryLimit)),
                            '+' + toQString(hexText(mapping.fileOffset)),
                            toQString(strings[mapping.fileName]),
                            toQString(strings[mapping.buildId])};
    if (!rows.isEmpty())
        text += '\n' + Tr::tr("Mappings") + '\n' + alignedColumns(rows, 0);
    if (!profile.notices.empty())
        text += '\n' + Tr::tr("Notices") + '\n';
    for (const Notice& notice : profile.notices)
        text += "  " + printable(notice.toString()) + '\n';
    return text;
}

QString overviewAsJson(const ProfilePtr& shared)
{
    const Profile& profile = *shared;
    QJsonArray findings;
    for (const Highlight& each : highlightsOf(shared)) {
        const auto timeOf = [](std::optional<int64_t> time) { return time ? QJsonValue(qint64(*time)) : QJsonValue(); };
        findings << QJsonObject{{"subject", each.subject},
                                {"amount", each.amount},
                                {"cause", each.cause},
                                {"type", toQString(each.choice.type)},
                                {"measure", toQString(each.choice.measure)},
                                {"where", each.choice.where},
                                {"from_ns", timeOf(each.choice.range.from)},
                                {"to_ns", timeOf(each.choice.range.to)}};
    }
    QJsonArray files;
    for (const Origin& origin : profile.origins)
        files << QJsonObject{{"name", origin.name},
                             {"format", origin.format},
                             {"version", origin.version},
                             {"producer", origin.producer}};
    QJsonArray types;
    for (const EventType& type : profile.types)
        types << typeAsJson(type);
    QJsonArray mappings;
    for (const Mapping& mapping : profile.code.mappings | std::views::drop(1))
        mappings << mappingAsJson(mapping, profile.code.strings);
    QJsonArray notices;
    for (const Notice& notice : profile.notices)
        notices << QJsonObject{{"text", notice.text},
                               {"count", qint64(notice.count)},
                               {"first_place", notice.firstPlace},
                               {"file", notice.file}};
    const QJsonObject root
        = {{"files", files},
           {"start_unix_ns", profile.startDate ? QJsonValue(qint64(*profile.startDate)) : QJsonValue()},
           {"duration_ns", qint64(profile.duration())},
           {"stacks", qint64(profile.stacks->size() - 1)},
           {"findings", findings},
           {"types", types},
           {"mappings", mappings},
           {"notices", notices}};
    return jsonText(QJsonDocument(root));
}

} // namespace emberglass
