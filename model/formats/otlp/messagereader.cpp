#include "formats/otlp/messagereader.h"

#include "profile/inputlimits.h"
#include "profile/parallel.h"
#include "profile/units.h"

namespace emberglass::otlp {
namespace {

// A profile of some size is cut into shares, which are read in parallel and become blocks. Smaller ones fill a block
// together.
constexpr size_t leastBytesToShareOut = 256 << 10;
constexpr size_t bytesInShare = 4 << 20;
constexpr size_t eventsInSharedSeries = 500'000;

std::string_view withoutContainer(const ProfileEntry& entry, const Layout& layout)
{
    if (!layout.container.profile)
        return entry.profile;
    const std::vector<std::string_view> inner = fieldsNumbered(layout.container.profile, entry.profile);
    return inner.empty() ? std::string_view() : inner.back();
}

size_t bytesSpannedBy(std::span<const std::string_view> samples)
{
    return samples.empty() ? 0 : samples.back().data() + samples.back().size() - samples.front().data();
}

} // namespace

MessageReader::MessageReader(ReadContext& context, Recording& recording)
    : m_context(context)
    , m_recording(recording)
{
}

void MessageReader::read(std::string_view message, const Layout& layout, const QString& place)
{
    m_place = place;
    ++m_messageCount;
    if (std::ranges::find(m_releases, layout.releases) == m_releases.end())
        m_releases.push_back(layout.releases);
    const std::vector<ProfileEntry> entries = profilesIn(message);
    switch (layout.tablesIn) {
    case TablesIn::Dictionary: readProfiles(entries, fieldsNumbered(dictionaryField, message), layout); break;
    case TablesIn::Message: readProfiles(entries, {&message, 1}, layout); break;
    case TablesIn::Profile:
        for (const ProfileEntry& entry : entries)
            readProfiles({&entry, 1}, std::array{withoutContainer(entry, layout)}, layout);
    }
}

void MessageReader::readProfiles(std::span<const ProfileEntry> entries, std::span<const std::string_view> tables,
                                 const Layout& layout)
{
    const Dictionary dictionary(tables, layout, m_context);
    std::deque<ProfileHeader> largeProfiles;
    std::vector<Share> shares;
    for (const ProfileEntry& entry : entries) {
        m_context.builder.countItems(entry.resource.size() + entry.scope.size());
        ProfileHeader header(entry, withoutContainer(entry, layout), layout, dictionary);
        noteHeader(header, entry);
        if (bytesSpannedBy(header.samples) < leastBytesToShareOut) {
            noteFaults(readSamples(header.samples, header, seriesFor(header, true), layout, dictionary, m_context));
            continue;
        }
        const ProfileHeader& kept = largeProfiles.emplace_back(std::move(header));
        for (std::span<const std::string_view> rest = kept.samples; !rest.empty();) {
            size_t count = 1;
            while (count < rest.size() && bytesSpannedBy(rest.first(count)) < bytesInShare)
                ++count;
            shares.push_back({&kept, rest.first(count), seriesFor(kept, false)});
            rest = rest.subspan(count);
        }
    }
    parallelFor(shares.size(), m_context.options.stop, [&](size_t index, size_t) {
        Share& share = shares[index];
        size_t events = 0;
        for (const std::string_view sample : share.samples)
            events += eventCountOf(sample, layout, share.series.size());
        m_context.builder.countItems(events * share.series.size());
        for (Series* series : share.series)
            series->reserve(events);
        share.faults = readSamples(share.samples, *share.header, share.series, layout, dictionary, m_context);
    });
    for (const Share& share : shares)
        noteFaults(share.faults);
}

void MessageReader::noteHeader(const ProfileHeader& header, const ProfileEntry& entry)
{
    if (header.types.size() > limits::attributesPerType)
        throw FatalError(
            Tr::tr("A profile has more than the limit of %1 sample types.").arg(limits::attributesPerType));
    if (header.time > 0)
        m_statedStart = std::min(m_statedStart.value_or(header.time), header.time);
    if (header.slicesAreTooLong)
        m_recording.notices.add(
            Tr::tr("Every stack ran one frame into the next, as async-profiler 4.2 writes them, and was shortened."),
            m_place);
    if (m_recording.origin.producer.isEmpty()) {
        const wire::Record<2> scope(entry.scope);
        m_recording.origin.producer = (toQString(scope[1].bytes) + ' ' + toQString(scope[2].bytes)).trimmed();
    }
    if (m_defaultType)
        return;
    m_defaultType = header.defaultType;
    const StringId key = m_context.builder.string("pprof.scope.default_sample_type");
    const auto declared = std::ranges::find(header.attributes, key, &KeyValue::key);
    if (declared != header.attributes.end() && declared->value.kind == ValueKind::Text)
        m_defaultType = StringId(declared->value.cell);
}

void MessageReader::noteFaults(const SampleFaults& faults)
{
    if (faults.weightless)
        m_recording.notices.add(Tr::tr("A sample with neither a value nor a timestamp was left out."), m_place,
                                faults.weightless);
    if (faults.unpaired) {
        m_recording.notices.add(Tr::tr("A sample's values do not pair with its timestamps or types. They were spread "
                                       "evenly over the timestamps, and any without a type were left out."),
                                m_place, faults.unpaired);
    }
}

std::vector<Series*> MessageReader::seriesFor(const ProfileHeader& header, bool mayBeShared)
{
    std::vector<Series*> all;
    for (const SampleType& type : header.types) {
        size_t position = 0;
        if (mayBeShared && !type.isCumulative) {
            size_t& shared
                = cached(m_sharedSeries, std::array{type.name, type.unit}, [&] { return addSeries(type, header); });
            if (m_series[shared]->size() >= eventsInSharedSeries)
                shared = addSeries(type, header);
            position = shared;
        } else {
            position = addSeries(type, header);
        }
        if (type.isCumulative)
            restate(type, header, position);
        all.push_back(m_series[position].get());
    }
    return all;
}

size_t MessageReader::addSeries(const SampleType& type, const ProfileHeader& header)
{
    ProfileBuilder& builder = m_context.builder;
    builder.countItems(sizeof(Series));
    QString description;
    if (header.period > 0 && header.periodType.name) {
        description = Tr::tr("Sampled once for each %1 of %2")
                          .arg(formatQuantity(double(header.period), builder.text(header.periodType.unit)),
                               toQString(builder.text(header.periodType.name)));
    }
    m_series.push_back(std::make_unique<Series>(type.name, type.unit, description));
    return m_series.size() - 1;
}

/// A cumulative profile replaces what earlier messages said of the same type, scope and resource.
void MessageReader::restate(const SampleType& type, const ProfileHeader& header, size_t series)
{
    std::vector<std::pair<StringId, Cell>> source;
    for (const KeyValue& pair : std::span(header.attributes).subspan(header.ownAttributeCount))
        source.emplace_back(pair.key, pair.value.cell);
    m_context.builder.countItems(source.size());
    std::ranges::sort(source);
    std::vector<uint64_t> key = {type.name, type.unit};
    for (const auto& [name, cell] : source)
        key.insert(key.end(), {name, uint64_t(cell)});

    Statement& statement = m_statements[key];
    if (statement.message != m_messageCount && !statement.series.empty()) {
        for (const size_t earlier : std::exchange(statement.series, {}))
            m_series[earlier].reset();
        m_recording.notices.add(Tr::tr("A cumulative profile restates an earlier one, which was left out."), m_place);
    }
    statement.message = m_messageCount;
    statement.series.push_back(series);
}

void MessageReader::finish()
{
    std::erase(m_series, nullptr);
    std::vector<std::optional<int64_t>> starts(m_series.size());
    m_recording.types.resize(m_series.size());
    parallelFor(m_series.size(), m_context.options.stop, [&](size_t index, size_t) {
        const std::unique_ptr<Series> series = std::move(m_series[index]);
        starts[index] = series->earliestTime();
        m_recording.types[index] = series->finish(m_context.builder);
        m_recording.types[index].interest = m_defaultType && series->type() == m_defaultType ? 2 : 1;
    });

    Origin& origin = m_recording.origin;
    origin.clock = Clock::Date;
    // Timestamps may lie before the time that their profile states.
    origin.start = m_statedStart;
    for (const std::optional<int64_t>& start : starts) {
        if (start)
            origin.start = std::min(origin.start.value_or(*start), *start);
    }
    QStringList releases;
    for (const std::string_view release : m_releases)
        releases << toQString(release);
    origin.version = releases.join(", ");
}

} // namespace emberglass::otlp
