#include "export/valuecolumns.h"

#include "base/decimal.h"
#include "base/error.h"
#include "base/units.h"
#include "profile/standardtypes.h"

namespace emberglass {
namespace {

bool fitsWholeNumbers(const WeighedEvents& side, const Measure& measure)
{
    const int64_t one = powerOfTen(measure.scale);
    Int128 magnitude = 0;
    for (const EventRun& run : eventRuns(side, side.mask)) {
        for (size_t row = run.begin; row < run.end; ++row) {
            const int64_t weight = run.isSelected(row) ? weightOf(measure, run, row) : 0;
            if (one > 1 && weight % one != 0)
                return false;
            magnitude += weight < 0 ? -Int128(weight) : weight;
        }
    }
    return magnitude <= std::numeric_limits<int64_t>::max();
}

/// The names by which every reader of pprof and OTLP knows the standard measures.
std::string customaryName(const EventType& type, const Measure& measure)
{
    const Dimension dimension = unitNamed(measure.unit).dimension;
    const Subject subject = measure.meaning.subject;
    const bool isOwn = type.holdsSums && measure.meaning.source.empty() && measure.name != timeMeasure
        && measure.name != weightMeasure;
    if (!isOwn && dimension == Dimension::Time && (subject == Subject::CpuTime || subject == Subject::WallTime))
        return subject == Subject::CpuTime ? "cpu" : "wall";
    if (!isOwn && dimension == Dimension::Size && (subject == Subject::Allocated || subject == Subject::Retained))
        return subject == Subject::Allocated ? "alloc_space" : "inuse_space";
    // With no period to say what they are samples of, their name must.
    if (measure.meaning.kind == MeasureKind::SampleCount && (!isOwn || measure.name == "value"))
        return std::string(type.name == cpuType && type.defaultMeasure == samplesMeasure ? cpuType : samplesMeasure);
    if (measure.name == "value" && type.isView && dimension != Dimension::None)
        return customaryName({.name = {}}, measure);
    if (!measure.column)
        return std::string(type.findAttribute(samplesMeasure) ? eventCountMeasure : samplesMeasure);
    // OTLP names the type where pprof names the value.
    return measure.name == "value" && type.name != "sample" && !type.findAttribute(type.name) ? type.name
                                                                                              : measure.name;
}

/// The side's measure, or the file's own that a reader would work it out from again.
Measure mainMeasureOf(const WeighedEvents& side, ColumnChoice choice)
{
    const Meaning& meaning = side.measure.meaning;
    if (meaning.source.empty())
        return side.measure;
    const Measure source = resolveMeasure(*side.type, meaning.source);
    const bool isTimesPeriod
        = source.meaning.kind == MeasureKind::SampleCount && unitNamed(side.measure.unit).dimension == Dimension::Time;
    const auto hasPeriod = [](const EventBlock& block) { return block.period.nanoseconds > 0; };
    // Part of a span may be part of a sample.
    const bool isCut = side.choice.range.isSet() && side.type->findLength();
    if (isTimesPeriod)
        return choice.keepsPeriods && !isCut && std::ranges::all_of(side.type->blocks, hasPeriod) ? source
                                                                                                  : side.measure;
    const bool isAlias = side.type->isView && side.type->holdsSums && commonUnit(source.unit, side.measure.unit)
        && side.type->attributes[*side.measure.column].key == side.type->defaultMeasure;
    return isAlias
            || (source.column && source.meaning.kind == MeasureKind::SampleCount && side.measure.name == samplesMeasure)
        ? source
        : side.measure;
}

} // namespace

ValueColumns valueColumns(const WeighedEvents& side, ColumnChoice choice)
{
    const EventType& type = *side.type;
    const Measure main = mainMeasureOf(side, choice);
    if (!fitsWholeNumbers(side, main))
        throw UsageError(Tr::tr("The weights of “%1” have fractions, and this format holds only whole numbers. Export "
                                "folded stacks instead.")
                             .arg(toQString(side.measure.name)));
    ValueColumns columns = {.all = {}, .isTimesPeriod = !commonUnit(main.unit, side.measure.unit)};
    const std::string mainName = customaryName(type, main);
    HashSet<std::string> taken = {mainName};
    const auto consider = [&](const Measure& measure) {
        const std::string unit = measure.unit.empty() ? "count" : measure.unit;
        if (measure.name == main.name) {
            columns.main = columns.all.size();
            columns.all.push_back({measure, mainName, unit});
            return;
        }
        // The number of events that are sums already means nothing, and nor does a sum of levels.
        const bool isMeaningful = measure.column ? measure.meaning.kind != MeasureKind::Level : !type.holdsSums;
        const bool isDerived = !measure.meaning.source.empty();
        if (!choice.withOthers || !isMeaningful || isDerived || !fitsWholeNumbers(side, measure))
            return;
        // pprof refuses a file in which two have one name.
        std::string name = customaryName(type, measure);
        if (taken.contains(name))
            name = measure.name;
        if (taken.insert(name).second)
            columns.all.push_back({measure, name, unit});
    };
    consider(resolveMeasure(type, std::string(eventCountMeasure)));
    for (size_t column = 0; column < type.attributes.size(); ++column) {
        if (const Attribute& each = type.attributes[column]; each.isMeasure)
            consider({each.key, each.unit, each.scale, column, each.meaning});
    }
    return columns;
}

ExportedTime exportedTimeOf(const WeighedEvents& side)
{
    const Profile& profile = *side.profile;
    if (!side.type->hasTimes())
        return {.duration = side.type->holdsSums ? profile.statedEnd : 0};
    // A timestamp of 0 would mean none.
    const int64_t origin = std::max<int64_t>(1, profile.startDate.value_or(side.type->blocks[0].timeOrigin));
    const int64_t end
        = std::max(profile.duration(), side.type->holdsSums ? 0 : saturated(Int128(side.type->lastTime) + 1));
    const int64_t from = std::clamp<int64_t>(side.choice.range.from.value_or(0), 0, end);
    const int64_t to = std::clamp(side.choice.range.to.value_or(end), from, end);
    return {origin, saturated(Int128(origin) + from), to - from};
}

} // namespace emberglass
