#include "query/facts.h"

#include "base/tr.h"
#include "base/units.h"

namespace emberglass {

QList<Fact> factsOf(const Profile& profile)
{
    const auto distinct = [&](const auto& textOf) {
        constexpr qsizetype most = 8;
        QStringList texts;
        std::ranges::transform(profile.origins, std::back_inserter(texts), textOf);
        texts.removeAll(QString());
        texts.removeDuplicates();
        return andMore(texts.mid(0, most).join(", "), texts.size() - most);
    };
    QList<Fact> facts = {
        {Tr::tr("File"), distinct([](const Origin& origin) { return origin.name; })},
        {Tr::tr("Format"),
         distinct([](const Origin& origin) { return (origin.format + ' ' + origin.version).trimmed(); })},
        {Tr::tr("Producer"), distinct([](const Origin& origin) { return origin.producer; })},
        {Tr::tr("Start"), profile.startDate ? formatQuantity(double(*profile.startDate), units::date) : QString()},
        {Tr::tr("Time span"),
         profile.duration() > 0 ? formatQuantity(double(profile.duration()), units::nanoseconds) : QString()},
        {Tr::tr("Distinct stacks"), formatQuantity(double(profile.stacks->size() - 1), {})},
    };
    for (const Landmark& landmark : profile.landmarks) {
        if (!landmark.finding.isEmpty())
            facts << Fact{Tr::tr("Found"),
                          Tr::tr("%1 The first is in %2, where %3 = 1.")
                              .arg(landmark.finding, toQString(landmark.type), toQString(landmark.key))};
    }
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

QString describeKind(const Attribute& attribute)
{
    QString kind = attribute.kind == ValueKind::Text ? Tr::tr("text") : Tr::tr("true or false");
    if (isNumeric(attribute.kind))
        kind = attribute.unit.empty() ? Tr::tr("number") : toQString(attribute.unit);
    if (attribute.isMeasure && attribute.meaning.isOfMoments())
        return (attribute.meaning.isOfSnapshots() ? Tr::tr("%1, snapshot") : Tr::tr("%1, level")).arg(kind);
    return attribute.isPrivate ? Tr::tr("%1, private").arg(kind) : kind;
}

QString kindName(FrameKind kind)
{
    switch (kind) {
    case FrameKind::Native: return Tr::tr("native");
    case FrameKind::Kernel: return Tr::tr("kernel");
    case FrameKind::Interpreted: return Tr::tr("interpreted");
    case FrameKind::Compiled: return Tr::tr("JIT-compiled");
    case FrameKind::Inlined: return Tr::tr("inlined");
    case FrameKind::Managed: return Tr::tr("managed");
    case FrameKind::Unknown: break;
    }
    return Tr::tr("unspecified");
}

} // namespace emberglass
