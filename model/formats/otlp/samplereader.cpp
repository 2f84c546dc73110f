#include "formats/otlp/samplereader.h"

#include <numeric>

namespace emberglass::otlp {
namespace {

SampleType readSampleType(std::string_view bytes, const Dictionary& dictionary)
{
    const wire::Record<schema::ValueType::greatest> fields(bytes);
    return {dictionary.strings[fields[common.valueType.type].value],
            dictionary.strings[fields[common.valueType.unit].value],
            Temporality(fields[common.valueType.temporality].value % 3)};
}

/// async-profiler 4.2 counts the thread in each stack's length, so that every slice runs into the next.
bool everySliceOverruns(const ProfileHeader& header, const Layout& layout)
{
    uint64_t nextStart = header.locationIndices.size();
    Sample sample;
    for (size_t i = header.samples.size(); i-- > 0;) {
        sample.read(header.samples[i], layout);
        if (sample.sliceLength == 0 || sample.sliceStart + sample.sliceLength != nextStart + 1)
            return false;
        nextStart = sample.sliceStart;
    }
    return !header.samples.empty();
}

class SampleReader {
public:
    SampleReader(const ProfileHeader& header, std::span<Series* const> series, const Layout& layout,
                 const Dictionary& dictionary, ProfileBuilder& builder)
        : m_header(header)
        , m_series(series)
        , m_layout(layout)
        , m_dictionary(dictionary)
        , m_builder(builder)
    {
    }

    void read(std::string_view bytes)
    {
        m_sample.read(bytes, m_layout);
        if (m_sample.values.empty() && m_sample.times.empty()) {
            ++faults.weightless;
            return;
        }
        const StackId stack = m_layout.samplesAreSeries ? m_dictionary.stacks[m_sample.stack] : sliceAsStack();
        const size_t codes = findAttributeCodes();
        if (m_series.size() == 1) {
            m_series[0]->addEvents(stack, m_codes[codes], weightsOfOnlyType(), m_sample.times, m_header.time);
            return;
        }
        m_builder.countItems(m_series.size() * (m_sample.times.size() + 1));
        faults.unpaired += !m_sample.values.empty() && m_sample.values.size() != m_series.size();
        for (size_t type = 0; type < m_series.size(); ++type) {
            if (m_sample.values.empty())
                m_series[type]->addEvents(stack, m_codes[codes + type], ones(), m_sample.times, m_header.time);
            else if (type < m_sample.values.size())
                m_series[type]->addEvents(stack, m_codes[codes + type], spread(m_sample.values[type]), m_sample.times,
                                          m_header.time);
        }
    }

    SampleFaults faults;

private:
    StackId internStack(std::span<const uint64_t> leafFirst)
    {
        return m_builder.stack(m_dictionary.locationsOf(leafFirst, m_stackScratch));
    }

    StackId sliceAsStack()
    {
        const uint64_t start = m_sample.sliceStart;
        const uint64_t length = m_sample.sliceLength - m_header.slicesAreTooLong;
        if (length == 0)
            return internStack(m_sample.locations);
        return cached(m_stackOfSlice, std::array{start, length}, [&] {
            const bool isDirect = m_layout.container.profile && m_header.locationIndices.empty();
            const size_t size = isDirect ? m_dictionary.locations.entries.size() : m_header.locationIndices.size();
            if (start > size || length > size - start)
                failOnIndex(isDirect ? "location" : "location_indices", start + length - 1, size);
            if (!isDirect)
                return internStack(std::span(m_header.locationIndices).subspan(start, length));
            m_sample.locations.resize(length);
            std::iota(m_sample.locations.begin(), m_sample.locations.end(), start);
            return internStack(m_sample.locations);
        });
    }

    /// Where in `m_codes` the sample's attributes have their code in each series.
    size_t findAttributeCodes()
    {
        if (m_sample.links.empty() && !m_layout.indicesAreOptional)
            m_sample.links.push_back(0);
        m_key = m_sample.attributes;
        m_key.push_back(m_sample.links.empty() ? 0 : m_sample.links.back());
        m_key.push_back(m_sample.links.size());
        return m_sample.labels.empty() ? cached(m_codesOfKey, m_key, [&] { return addAttributeCodes(); })
                                       : addAttributeCodes();
    }

    size_t addAttributeCodes()
    {
        m_pairs.clear();
        m_dictionary.appendAttributes(m_sample.attributes, m_pairs);
        for (const std::string_view label : m_sample.labels)
            m_dictionary.appendLabel(label, m_pairs);
        if (!m_sample.links.empty())
            std::ranges::copy(m_dictionary.links[m_sample.links.back()], std::back_inserter(m_pairs));
        m_pairs.insert(m_pairs.end(), m_header.attributes.begin(), m_header.attributes.end());
        m_builder.countItems(m_pairs.size() * m_series.size());
        for (Series* series : m_series)
            m_codes.push_back(series->addAttributes(m_pairs));
        return m_codes.size() - m_series.size();
    }

    std::span<const int64_t> weightsOfOnlyType()
    {
        const std::span<const int64_t> values = m_sample.values;
        if (m_sample.times.empty() || values.size() == m_sample.times.size())
            return values;
        // Before v1.8, the eBPF profiler wrote a single 1 however many timestamps there were.
        if (values.empty() || (!m_layout.samplesAreSeries && values.size() == 1 && values[0] == 1))
            return ones();
        faults.unpaired += values.size() > 1;
        int64_t total = 0;
        for (const int64_t value : values) {
            if (__builtin_add_overflow(total, value, &total))
                throw Error(Tr::tr("The values of a sample add up to more than 64 bits hold"));
        }
        return spread(total);
    }

    std::span<const int64_t> ones()
    {
        m_weights.assign(m_sample.times.size(), 1);
        return m_weights;
    }

    /// Shares a value among the sample's timestamps, so that time ranges add up to the whole.
    std::span<const int64_t> spread(int64_t total)
    {
        const auto count = std::max<int64_t>(std::ssize(m_sample.times), 1);
        m_weights.assign(count, total / count);
        for (int64_t i = 0; i < std::abs(total % count); ++i)
            m_weights[i] += total < 0 ? -1 : 1;
        return m_weights;
    }

    const ProfileHeader& m_header;
    std::span<Series* const> m_series;
    const Layout& m_layout;
    const Dictionary& m_dictionary;
    ProfileBuilder& m_builder;

    HashMap<std::array<uint64_t, 2>, StackId> m_stackOfSlice;
    HashMap<std::vector<uint64_t>, size_t> m_codesOfKey;
    std::vector<uint32_t> m_codes;

    Sample m_sample;
    std::vector<uint64_t> m_key;
    KeyValues m_pairs;
    std::vector<int64_t> m_weights;
    Buffer<LocationId> m_stackScratch;
};

} // namespace

ProfileHeader::ProfileHeader(const ProfileEntry& entry, std::string_view profile, const Layout& layout,
                             const Dictionary& dictionary, ProfileBuilder& builder)
{
    const schema::Profile& numbers = layout.profile;
    std::vector<uint64_t> attributeIndices;
    uint64_t defaultPosition = 0;
    SampleType periodType;
    if (layout.container.profile) {
        for (const wire::Field& field : wire::Fields(entry.profile))
            time = field.number == layout.container.startTime ? int64_t(field.value) : time;
        dictionary.appendKeyValues(entry.profile, layout.container.keyValues, attributes);
    }
    for (const wire::Field& field : wire::Fields(profile)) {
        if (field.number == numbers.samples)
            samples.push_back(field.bytes);
        else if (field.number == numbers.sampleTypes)
            types.push_back(readSampleType(field.bytes, dictionary));
        else if (field.number == numbers.locationIndices)
            wire::appendVarints(field, locationIndices);
        else if (field.number == numbers.attributeIndices)
            wire::appendVarints(field, attributeIndices);
        else if (field.number == numbers.time && field.value != 0)
            time = int64_t(field.value);
        else if (field.number == numbers.duration)
            duration = std::max<int64_t>(0, int64_t(field.value));
        else if (field.number == numbers.periodType)
            periodType = readSampleType(field.bytes, dictionary);
        else if (field.number == numbers.period)
            period.length = int64_t(field.value);
        else if (field.number == numbers.defaultTypeName)
            defaultType = dictionary.strings[field.value];
        else if (field.number == numbers.defaultTypePosition)
            defaultPosition = field.value;
    }
    period = samplingPeriod(period.length, periodType.name, periodType.unit, builder);
    if (defaultPosition > 0 && defaultPosition < types.size())
        defaultType = types[defaultPosition].name;
    if (types.empty() && !samples.empty())
        types.push_back(readSampleType({}, dictionary));
    slicesAreTooLong
        = !layout.samplesAreSeries && layout.tablesIn == TablesIn::Dictionary && everySliceOverruns(*this, layout);

    dictionary.appendAttributes(attributeIndices, attributes);
    if (numbers.keyValues)
        dictionary.appendKeyValues(profile, numbers.keyValues, attributes);
    ownAttributeCount = attributes.size();
    dictionary.appendKeyValues(entry.scope, common.scope.attributes, attributes);
    dictionary.appendKeyValues(entry.resource, common.resource.attributes, attributes);
}

StringId ProfileHeader::textOf(StringId key) const
{
    const auto found = std::ranges::find(attributes, key, &KeyValue::key);
    return found != attributes.end() && found->value.kind == ValueKind::Text ? StringId(found->value.cell)
                                                                             : StringId(0);
}

uint64_t ProfileHeader::source() const
{
    uint64_t hash = 1;
    for (const KeyValue& pair : std::span(attributes).subspan(ownAttributeCount))
        hash += mixed(pair.key, pair.value.cell); // A sum, since their order may change from message to message.
    return hash;
}

SampleFaults readSamples(std::span<const std::string_view> samples, const ProfileHeader& header,
                         std::span<Series* const> series, const Layout& layout, const Dictionary& dictionary,
                         ReadContext& context)
{
    SampleReader reader(header, series, layout, dictionary, context.builder);
    for (const std::string_view sample : samples) {
        throwIfStopped(context.options.stop);
        reader.read(sample);
    }
    return reader.faults;
}

} // namespace emberglass::otlp
