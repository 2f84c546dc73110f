#include "formats/otlp/series.h"

#include "base/units.h"
#include "formats/common/sampletypes.h"
#include "formats/common/wellknownkeys.h"

namespace emberglass::otlp {

Series::Series(SeriesKind kind)
    : m_kind(std::move(kind))
{
}

void Series::reserve(size_t events)
{
    m_stacks.reserve(events);
}

void Series::addEvents(StackId stack, uint32_t attributes, std::span<const int64_t> values,
                       std::span<const int64_t> times, int64_t profileTime)
{
    m_hasTimestamps |= !times.empty();
    const size_t before = size();
    m_stacks.insert(m_stacks.end(), values.size(), stack);
    // Returns where the new events go, having given the earlier ones the value that they had left unsaid.
    const auto extend = [&](auto& column, auto unsaid) {
        column.reserve(m_stacks.capacity());
        column.resize(before, unsaid);
        column.resize(size());
        return column.data() + before;
    };
    if (attributes != 0 || !m_codes.empty())
        std::fill_n(extend(m_codes, 0), values.size(), attributes);
    if (!m_values.empty() || std::ranges::any_of(values, [](int64_t value) { return value != 1; }))
        std::ranges::copy(values, extend(m_values, 1));
    if (!times.empty())
        std::ranges::transform(times, extend(m_times, noTime), [](int64_t time) { return time > 0 ? time : noTime; });
    else if (!m_times.empty() || profileTime > 0)
        std::fill_n(extend(m_times, noTime), values.size(), profileTime > 0 ? profileTime : noTime);
}

std::optional<int64_t> Series::earliestTime() const
{
    // Unsigned, `noTime` comes after every date.
    auto earliest = uint64_t(noTime);
    for (const int64_t time : m_times)
        earliest = std::min(earliest, uint64_t(time));
    return earliest == uint64_t(noTime) ? std::nullopt : std::optional(int64_t(earliest));
}

EventType Series::finish(ProfileBuilder& builder)
{
    const Period& period = m_kind.period;
    EventType type = {.name = std::string(builder.text(m_kind.type)),
                      .defaultMeasure = std::string(valueMeasure),
                      .holdsSums = !m_hasTimestamps};
    const QString about = descriptionOfSampleType(type.name, m_kind.meaning);
    type.description = (period.type == 0 ? about
                                         : Tr::tr("Sampled once for each %1 of %2")
                                               .arg(formatQuantity(double(period.length), builder.text(period.unit)),
                                                    toQString(builder.text(period.type))))
                           .toStdString();
    Attribute value = measureAttribute(type.defaultMeasure, std::string(builder.text(m_kind.unit)),
                                       about.isEmpty() ? Tr::tr("The value that the profiler recorded") : about);
    value.meaning = m_kind.meaning;
    Values values;
    values.cells = std::move(m_values);
    type.addColumn(std::move(value), values.cells.empty() ? Column::constant(1) : Column::of(std::move(values)));
    m_attributeSets.addColumnsTo(type, std::move(m_codes), builder);
    type.setEvents(std::move(m_stacks), std::move(m_times));
    describeWellKnownKeys(type);

    EventBlock& block = type.onlyBlock();
    block.period = period;
    if (m_kind.meaning.isOfSnapshots()) {
        type.eventMeaning.kind = MeasureKind::Snapshot;
        block.process = m_kind.process;
        block.snapshotTime = m_kind.time;
        block.snapshotNumber = m_kind.message;
    }
    relateCountsAndTimes(type);
    if (type.name == "off_cpu" || (type.name == "events" && m_kind.meaning.subject == Subject::Waiting)) {
        type.addCaveat(Tr::tr("The eBPF profiler records a random part of the waits, and does not say how large. "
                              "Shares are meaningful, and totals are too low.")
                           .toStdString());
    }
    return type;
}

} // namespace emberglass::otlp
