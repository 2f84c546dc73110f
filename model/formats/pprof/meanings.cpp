#include "formats/pprof/meanings.h"

#include "formats/common/reader.h"
#include "formats/common/sampletypes.h"
#include "formats/common/wellknownkeys.h"
#include "profile/standardtypes.h"

namespace emberglass::pprof {
namespace {

constexpr std::string_view baseKey = "pprof::base";

/// Go's profiles of memory and of waits count from the start of the process, unless they were asked for a duration.
/// Other producers state a duration with their snapshots too, but only a change of memory in use can be negative.
Temporality temporalityOf(std::string_view name, const Header& header, bool isDifference)
{
    constexpr std::array<std::string_view, 4> totals = {"alloc_objects", "alloc_space", "contentions", "delay"};
    if (isDifference)
        return Temporality::Delta;
    const bool isTotal = header.duration == 0 && header.time > 0 && std::ranges::find(totals, name) != totals.end();
    return isTotal ? Temporality::Cumulative : Temporality::Unstated;
}

bool hasNegativeValues(const EventType& part)
{
    for (size_t i = 0; i < part.attributes.size() && part.attributes[i].isMeasure; ++i) {
        if (std::ranges::any_of(part.blocks[0].columns[i].values->cells, [](Cell cell) { return cell < 0; }))
            return true;
    }
    return false;
}

/// `pprof -diff_base` stores the base's samples negated and labelled. This gives each measure its two sides back.
void addSidesOfDifference(EventType& part)
{
    const std::optional<size_t> label = part.findAttribute(baseKey);
    for (size_t i = 0, count = part.attributes.size(); i < count; ++i) {
        if (!part.attributes[i].isMeasure)
            continue;
        Values before;
        Values after;
        for (size_t row = 0; row < part.blocks[0].size(); ++row) {
            const bool isBase = label && part.blocks[0].columns[*label].at(row);
            const Cell value = part.blocks[0].columns[i].at(row).value_or(0);
            before.append(isBase ? Cell(-uint64_t(value)) : 0);
            after.append(isBase ? 0 : value);
        }
        const Attribute whole = part.attributes[i];
        const auto addSide = [&](const char* suffix, Values values) {
            Attribute side = measureAttribute(whole.key + suffix, whole.unit);
            side.meaning = {.subject = whole.meaning.subject,
                            .samples = whole.meaning.samples.empty() ? "" : whole.meaning.samples + suffix,
                            .source = whole.key};
            return part.addColumn(std::move(side), Column::of(std::move(values)));
        };
        const std::string beforeKey = addSide(".before", std::move(before));
        const std::string afterKey = addSide(".after", std::move(after));
        part.attributes[i].before = beforeKey;
        part.attributes[i].after = afterKey;
    }
}

void describePart(EventType& part, const Header& header, bool isDifference, ProfileBuilder& builder)
{
    EventBlock& block = part.onlyBlock();
    block.period = header.period;
    block.process = header.process;
    block.snapshotNumber = header.number;
    if (header.time >= earliestDate)
        block.times = std::make_shared<const Buffer<int64_t>>(block.size(), header.time);
    for (Attribute& measure : part.attributes) {
        if (!measure.isMeasure)
            break;
        // A second sample type of one name got a key of its own.
        const std::string_view name
            = std::string_view(measure.key).substr(0, measure.key.size() - measure.key.ends_with('_'));
        measure.meaning = meaningOfSampleType(name, measure.unit, header.period,
                                              temporalityOf(name, header, isDifference), builder);
        measure.description = descriptionOfSampleType(name, measure.meaning).toStdString();
        if (measure.meaning.isOfSnapshots()) {
            block.snapshotTime = block.times ? header.time : noTime;
            part.eventMeaning.kind = MeasureKind::Snapshot;
        }
    }
    describeWellKnownKeys(part);
    describe(part, "bytes", Tr::tr("The size of one object"));
    describe(part, baseKey, Tr::tr("Marks the negated samples of the baseline"));
    if (const Attribute* delay = part.attribute("delay"); delay && delay->meaning.kind == MeasureKind::RunningTotal) {
        part.addCaveat(
            Tr::tr("Go counts waits since the process started, and only if they have ended. Its mutex profile "
                   "shows where the lock was released; its block profile, where the wait was.")
                .toStdString());
    }
}

void addStandardTypes(std::vector<EventType>& parts, size_t index, const Header& header, const std::string& stated)
{
    const int preferred = header.hasChosenDefault ? interest::chosenByUser : interest::preferredByFile;
    bool isStatedInView = false;
    for (const Subject subject : {Subject::CpuTime, Subject::WallTime, Subject::Allocated, Subject::Retained}) {
        const std::string measure = standardMeasureOf(parts[index], subject);
        if (measure.empty())
            continue;
        const bool isCount = stated == parts[index].attribute(measure)->meaning.samples;
        EventType view = asStandardType(parts[index], subject, measure);
        if (isCount && header.hasChosenDefault)
            view.defaultMeasure = samplesMeasure;
        if (isCount || stated == measure) {
            view.interest = std::max(view.interest, preferred);
            isStatedInView = true;
        }
        parts.push_back(std::move(view));
    }
    if (!isStatedInView)
        parts[index].interest = preferred;
    if (header.hasChosenDefault)
        parts[index].defaultMeasure = stated;
}

} // namespace

void applyMeanings(std::vector<EventType>& parts, const Header& header, ProfileBuilder& builder)
{
    const bool hasBase
        = std::ranges::any_of(parts, [](const EventType& part) { return part.findAttribute(baseKey).has_value(); });
    const bool isDifference = hasBase || std::ranges::any_of(parts, hasNegativeValues);
    for (size_t index = 0, count = parts.size(); index < count; ++index) {
        EventType& part = parts[index];
        const std::string stated = part.defaultMeasure;
        describePart(part, header, isDifference, builder);
        relateCountsAndTimes(part);
        if (hasBase)
            addSidesOfDifference(part);
        addStandardTypes(parts, index, header, stated);
    }
}

} // namespace emberglass::pprof
