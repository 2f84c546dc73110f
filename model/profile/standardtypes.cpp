#include "profile/standardtypes.h"

#include "base/decimal.h"
#include "base/tr.h"
#include "base/units.h"

namespace emberglass {
namespace {

/// A measure as an attribute with its column, which `events` otherwise lacks.
std::pair<Attribute, Column> measureOf(const EventType& part, std::string_view key)
{
    const std::optional<size_t> position = part.findAttribute(key);
    if (key == eventCountMeasure || !position)
        return {{.key = std::string(eventCountMeasure), .isMeasure = true, .meaning = part.eventMeaning},
                Column::constant(1)};
    return {part.attributes[*position], part.blocks[0].columns[*position]};
}

/// Of an integer column. One value stays one value, however many events share it.
Column multiplied(Column column, int64_t factor)
{
    if (factor == 1 || !column.values)
        return column;
    Values values = *column.values;
    for (Buffer<int64_t>* numbers : {&values.cells, &values.weights})
        std::ranges::transform(*numbers, numbers->begin(), [&](Cell cell) { return saturated(Int128(cell) * factor); });
    column.values = std::make_shared<const Values>(std::move(values));
    return column;
}

/// A standard measure gets its name, and a label or field of the file's that had it gives way.
void addStandardMeasure(EventType& part, Attribute measure, Column column)
{
    const std::string key = measure.key;
    part.addColumn(std::move(measure), std::move(column));
    if (Attribute* other = part.attribute(key); other != &part.attributes.back())
        std::swap(other->key, part.attributes.back().key);
}

/// Offers `source` under a standard name too, in nanoseconds or bytes.
void addAlias(EventType& part, std::string_view name, std::string_view source, const QString& description)
{
    if (name == source)
        return;
    auto [measure, column] = measureOf(part, source);
    const Unit unit = unitNamed(measure.unit);
    if (unit.dimension == Dimension::Time || unit.dimension == Dimension::Size)
        measure.unit = unit.dimension == Dimension::Time ? units::nanoseconds : units::bytes;
    measure.meaning.source = std::exchange(measure.key, name);
    measure.isDetail = false;
    measure.description = description.toStdString();
    addStandardMeasure(part, std::move(measure), multiplied(std::move(column), unit.factor));
}

void rename(EventType& part, std::string_view name, int rank, Subject subject, const QString& label,
            const QString& description)
{
    for (Attribute& attribute : part.attributes) {
        const Subject own = attribute.meaning.subject;
        attribute.isDetail |= own != Subject::Unknown && own != subject && attribute.key != part.defaultMeasure;
    }
    part.isView = part.name != name;
    part.name = name;
    part.interest = rank;
    part.label = label.toStdString();
    part.description = description.toStdString();
}

} // namespace

void addTimeOfSamples(EventType& part, std::string_view count, int64_t nanoseconds, Subject subject)
{
    const auto [counted, column] = measureOf(part, count);
    addStandardMeasure(part,
                       {.key = std::string(timeMeasure),
                        .unit = units::nanoseconds,
                        .isMeasure = true,
                        .description = Tr::tr("An estimate: the samples times their period").toStdString(),
                        .meaning = {.subject = subject, .samples = counted.key, .source = counted.key}},
                       multiplied(column, nanoseconds));
    if (subject != Subject::CpuTime && part.defaultMeasure == count)
        part.defaultMeasure = timeMeasure;
}

EventType asCpu(EventType part)
{
    if (const Attribute* time = part.attribute(timeMeasure); time && time->meaning.source == part.defaultMeasure)
        part.defaultMeasure = timeMeasure;
    rename(part, cpuType, interest::cpu, Subject::CpuTime, Tr::tr("CPU"),
           Tr::tr("Samples of the code that was running on a processor"));
    const Attribute measure = measureOf(part, part.defaultMeasure).first;
    const bool isCount = measure.meaning.kind == MeasureKind::SampleCount;
    if (const std::string& count = isCount ? measure.key : measure.meaning.samples; !count.empty())
        addAlias(part, samplesMeasure, count, Tr::tr("The samples taken"));
    if (isCount) {
        part.defaultMeasure = samplesMeasure;
    } else if (unitNamed(measure.unit).dimension == Dimension::Time) {
        addAlias(part, timeMeasure, measure.key, Tr::tr("Time on a processor"));
        part.defaultMeasure = timeMeasure;
    }
    // Formats count their samples under different names, and merged files need one.
    for (Attribute& attribute : part.attributes) {
        if (!attribute.meaning.samples.empty() && part.hasMeasure(samplesMeasure))
            attribute.meaning.samples = samplesMeasure;
    }
    return part;
}

EventType asWall(EventType part)
{
    rename(part, wallType, interest::wall, Subject::WallTime, Tr::tr("Wall"),
           Tr::tr("Where the threads' time went, running and waiting"));
    const Attribute measure = measureOf(part, part.defaultMeasure).first;
    const bool isCount = measure.meaning.kind == MeasureKind::SampleCount;
    if (const std::string& count = isCount ? measure.key : measure.meaning.samples; !count.empty())
        addAlias(part, samplesMeasure, count, Tr::tr("The samples taken"));
    if (!isCount)
        addAlias(part, timeMeasure, measure.key, Tr::tr("Time by the clock"));
    if (Attribute* time = part.attribute(timeMeasure); time && !time->meaning.samples.empty())
        time->meaning.samples = samplesMeasure;
    part.defaultMeasure = isCount ? samplesMeasure : timeMeasure;
    return part;
}

EventType asAllocations(EventType part)
{
    rename(part, allocationsType, interest::allocations, Subject::Allocated, Tr::tr("Allocations"),
           Tr::tr("Memory that was allocated, whether or not it was freed later"));
    addAlias(part, weightMeasure, part.defaultMeasure, Tr::tr("The allocated bytes that the event stands for"));
    part.defaultMeasure = weightMeasure;
    return part;
}

EventType asRetained(EventType part)
{
    rename(part, retainedType, interest::retained, Subject::Retained, Tr::tr("Retained"),
           Tr::tr("Memory that was allocated and not yet freed"));
    addAlias(part, weightMeasure, part.defaultMeasure, Tr::tr("The retained bytes that the event stands for"));
    part.defaultMeasure = weightMeasure;
    return part;
}

} // namespace emberglass
