#include "query/caveats.h"

#include "base/tr.h"
#include "query/moments.h"

namespace emberglass {
namespace {

QString namesOfFiles(const Profile& profile, const std::vector<bool>& isMeant)
{
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (size_t origin = 0; origin < isMeant.size(); ++origin) {
        if (isMeant[origin])
            names << profile.origins[origin].publicName;
    }
    return andMore(names.mid(0, mostNamed).join(", "), names.size() - mostNamed);
}

QString idleFiles(const WeighedEvents& side)
{
    if (side.profile->origins.size() < 2)
        return {};
    std::vector<bool> isIdle(side.profile->origins.size(), true);
    for (const EventBlock& block : side.type->blocks) {
        if (!side.measure.column || block.column(*side.measure.column).values)
            isIdle[block.origin] = false;
    }
    const QString names = namesOfFiles(*side.profile, isIdle);
    return names.isEmpty() ? names
                           : Tr::tr("Nothing in this view comes from %1: there is no “%2” by “%3” there.")
                                 .arg(names, toQString(side.type->name), toQString(side.measure.name));
}

QStringList caveatsOnSnapshots(const WeighedEvents& side)
{
    const std::vector<Snapshot> latest = latestSnapshots(side, side.choice, {side.buckets().groupBy});
    const std::vector<Snapshot> all = snapshotsOf(side.type->blocks);
    if (latest.size() == all.size())
        return {};
    std::vector<bool> isSuperseded(side.profile->origins.size());
    for (const Snapshot& snapshot : all)
        isSuperseded[snapshot.origin] = !latest.empty();
    for (const Snapshot& snapshot : latest)
        isSuperseded[snapshot.origin] = false;
    const QString names = namesOfFiles(*side.profile, isSuperseded);
    return {Tr::tr("Snapshots do not add up, so this is the latest of each process: %L1 of %L2. A time range chooses "
                   "an earlier one.")
                .arg(latest.size())
                .arg(all.size()),
            names.isEmpty() ? names : Tr::tr("The snapshots of %1 are not shown.").arg(names)};
}

QStringList caveatsOnSide(const WeighedEvents& side)
{
    QStringList caveats;
    if (const QString losses = describeLosses(*side.type); !losses.isEmpty())
        caveats << Tr::tr("The recorder lost events of this type (%1), so the weights are too low.").arg(losses);
    for (const std::string& caveat : side.type->caveats)
        caveats << toQString(caveat);
    caveats << idleFiles(side);
    if (side.choice.range.isSet() && side.type->holdsSums && side.type->hasTimes()
        && !side.measure.meaning.isOfSnapshots())
        caveats << Tr::tr(
            "These events are the sums of whole profiles. A profile counts in full if it starts in the time range.");
    if (side.measure.meaning.isOfSnapshots())
        caveats << caveatsOnSnapshots(side);
    if (resolveMeasure(*side.type, side.measure.name).meaning.kind == MeasureKind::Level) {
        caveats << (side.measure.meaning.kind == MeasureKind::Level
                        ? Tr::tr("“%1” is a level, which does not add up over time. This is its latest reading.")
                        : Tr::tr("“%1” is a level. The export holds every reading, and their sum means nothing."))
                       .arg(toQString(side.measure.name));
    }
    caveats.removeAll(QString());
    return caveats;
}

bool countsUnlikeSamples(const Sides& sides)
{
    HashSet<int64_t> periods;
    for (const auto& side : sides) {
        if (side->measure.meaning.kind != MeasureKind::SampleCount)
            return false;
        periods.insert({side->type->shortestPeriod, side->type->longestPeriod});
    }
    periods.erase(0);
    return periods.size() > 1;
}

} // namespace

QStringList caveatsOn(const Result& result)
{
    QStringList caveats = caveatsOnSide(result.events());
    for (const QString& caveat : result.sides.size() == 2 ? caveatsOnSide(*result.sides[1]) : QStringList()) {
        if (!caveats.contains(caveat))
            caveats << Tr::tr("In the baseline: %1").arg(caveat);
    }
    if (countsUnlikeSamples(result.sides))
        caveats << Tr::tr("These samples were taken at different periods. The measure “time” allows for that.");
    return caveats;
}

QString describeLosses(const EventType& type)
{
    return type.lostCount > 0 ? Tr::tr("%L1 lost, %L2 kept").arg(type.lostCount).arg(type.eventCount) : QString();
}

} // namespace emberglass
