#include "formats/otlp/messagereader.h"

#include "base/inputlimits.h"
#include "base/parallel.h"
#include "formats/otlp/standardviews.h"

#include <deque>
#include <map>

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
    case TablesIn::Dictionary:
        readProfiles(entries, fieldsNumbered(common.profilesData.dictionary, message), layout);
        break;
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
    ProfileBuilder& builder = m_context.builder;
    const std::array pruningKeys
        = {builder.string("pprof.profile.drop_frames"), builder.string("pprof.profile.keep_frames")};
    std::map<std::array<StringId, 2>, Dictionary> prunedDictionaries;
    const auto dictionaryFor = [&](const ProfileHeader& header) -> const Dictionary& {
        const std::array patterns = {header.textOf(pruningKeys[0]), header.textOf(pruningKeys[1])};
        if (patterns[0] == 0)
            return dictionary;
        if (const auto known = prunedDictionaries.find(patterns); known != prunedDictionaries.end())
            return known->second;
        for (const std::string_view table : tables)
            builder.countItems(table.size());
        const FramePruner pruner(builder.text(patterns[0]), builder.text(patterns[1]), m_recording.notices);
        return prunedDictionaries.try_emplace(patterns, tables, layout, m_context, pruner).first->second;
    };

    std::deque<ProfileHeader> largeProfiles;
    std::vector<Share> shares;
    for (auto entry = entries.begin(); entry != entries.end();) {
        std::vector<ProfileHeader> headers;
        for (const size_t scope = entry->scopeNumber; entry != entries.end() && entry->scopeNumber == scope; ++entry) {
            builder.countItems(entry->resource.size() + entry->scope.size());
            noteHeader(headers.emplace_back(*entry, withoutContainer(*entry, layout), layout, dictionary, builder),
                       *entry);
        }
        const std::vector<std::vector<SeriesKind>> kinds = kindsOf(headers);
        for (size_t index = 0; index < headers.size(); ++index) {
            ProfileHeader& header = headers[index];
            const Dictionary& own = dictionaryFor(header);
            if (bytesSpannedBy(header.samples) < leastBytesToShareOut) {
                noteFaults(readSamples(header.samples, header, seriesFor(kinds[index], true), layout, own, m_context));
                continue;
            }
            const ProfileHeader& kept = largeProfiles.emplace_back(std::move(header));
            for (std::span<const std::string_view> rest = kept.samples; !rest.empty();) {
                size_t count = 1;
                while (count < rest.size() && bytesSpannedBy(rest.first(count)) < bytesInShare)
                    ++count;
                shares.push_back({&kept, &own, rest.first(count), seriesFor(kinds[index], false)});
                rest = rest.subspan(count);
            }
        }
    }
    readShares(shares, layout);
}

void MessageReader::readShares(std::vector<Share>& shares, const Layout& layout)
{
    parallelFor(shares.size(), m_context.options.stop, [&](size_t index, size_t) {
        Share& share = shares[index];
        size_t events = 0;
        for (const std::string_view sample : share.samples)
            events += eventCountOf(sample, layout, share.series.size());
        m_context.builder.countItems(events * share.series.size());
        for (Series* series : share.series)
            series->reserve(events);
        share.faults = readSamples(share.samples, *share.header, share.series, layout, *share.dictionary, m_context);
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
        m_stated[header.time >= earliestDate].cover(header.time, header.duration);
    if (header.slicesAreTooLong)
        m_recording.notices.add(
            Tr::tr("Every stack ran one frame into the next, as async-profiler 4.2 writes them, and was shortened."),
            m_place);
    if (m_recording.origin.producer.isEmpty()) {
        const wire::Record<schema::Scope::greatest> scope(entry.scope);
        m_recording.origin.producer
            = (toQString(scope[common.scope.name].bytes) + ' ' + toQString(scope[common.scope.version].bytes))
                  .trimmed();
    }
    if (m_defaultType)
        return;
    const StringId declared = header.textOf(m_context.builder.string("pprof.scope.default_sample_type"));
    m_defaultType = declared ? declared : header.defaultType;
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

std::vector<std::vector<SeriesKind>> MessageReader::kindsOf(std::span<const ProfileHeader> headers) const
{
    ProfileBuilder& builder = m_context.builder;
    std::vector<std::vector<SeriesKind>> kinds;
    for (const ProfileHeader& header : headers) {
        std::vector<SeriesKind>& own = kinds.emplace_back();
        const uint64_t process = header.source();
        builder.countItems(header.types.size() * sizeof(SeriesKind) / 8);
        for (const SampleType& type : header.types) {
            own.push_back({.type = type.name,
                           .unit = type.unit,
                           .period = header.period,
                           .meaning = meaningOfSampleType(builder.text(type.name), builder.text(type.unit),
                                                          header.period, type.temporality, builder),
                           .process = process,
                           .time = header.time > 0 ? header.time : noTime,
                           .message = m_messageCount});
        }
    }
    chooseForStandardTypes(kinds, builder);
    return kinds;
}

std::vector<Series*> MessageReader::seriesFor(const std::vector<SeriesKind>& kinds, bool mayBeShared)
{
    std::vector<Series*> all;
    for (const SeriesKind& kind : kinds) {
        if (!mayBeShared || kind.meaning.isOfSnapshots()) {
            all.push_back(addSeries(kind));
            continue;
        }
        const std::array<int64_t, 6> key
            = {kind.type, kind.unit, kind.period.length, kind.period.type, kind.period.unit, int64_t(kind.standard)};
        Series*& shared = cached(m_sharedSeries, key, [&] { return addSeries(kind); });
        if (shared->size() >= eventsInSharedSeries)
            shared = addSeries(kind);
        all.push_back(shared);
    }
    return all;
}

Series* MessageReader::addSeries(const SeriesKind& kind)
{
    m_context.builder.countItems(sizeof(Series));
    return m_series.emplace_back(std::make_unique<Series>(kind)).get();
}

void MessageReader::finish()
{
    std::vector<std::optional<int64_t>> starts(m_series.size());
    std::vector<SeriesKind> kinds(m_series.size());
    m_recording.types.resize(m_series.size());
    parallelFor(m_series.size(), m_context.options.stop, [&](size_t index, size_t) {
        const std::unique_ptr<Series> series = std::move(m_series[index]);
        starts[index] = series->earliestTime();
        kinds[index] = series->kind();
        m_recording.types[index] = series->finish(m_context.builder);
    });
    Origin& origin = m_recording.origin;
    addStandardViews(m_recording.types, kinds, m_defaultType, origin.producer.toStdString() == ownProducerName);

    origin.clock = Clock::Date;
    // Timestamps may lie before the time that their profile states, and that time may be on another clock.
    std::erase(starts, std::nullopt);
    const bool hasDates
        = m_stated[1].start || std::ranges::any_of(starts, [](auto start) { return start >= earliestDate; });
    if (const Origin& stated = m_stated[hasDates]; stated.start)
        origin.cover(*stated.start, stated.duration.value_or(0));
    for (const std::optional<int64_t>& start : starts) {
        if (!hasDates || start >= earliestDate)
            origin.cover(start.value_or(0), 0);
    }
    QStringList releases;
    for (const std::string_view release : m_releases)
        releases << toQString(release);
    origin.version = releases.join(", ");
}

} // namespace emberglass::otlp
