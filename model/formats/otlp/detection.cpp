#include "formats/otlp/detection.h"

#include "base/hashing.h"
#include "formats/otlp/message.h"

#include <algorithm>

namespace emberglass::otlp {
namespace {

using ProfileEntries = std::vector<ProfileEntry>;
using schema::v1_10;
using schema::v1_3;
using schema::v1_4;
using schema::v1_6;
using schema::v1_7;
using schema::v1_8;
using schema::v1_9;

/// Which field numbers a message uses, up to the greatest of a profile, and with which wire types.
class FieldCensus {
public:
    explicit FieldCensus(std::string_view message)
    {
        for (const wire::Field& field : wire::Fields(message)) {
            if (field.number < m_last.size()) {
                m_last[field.number] = field;
                ++m_counts[field.number];
            }
        }
    }
    [[nodiscard]] size_t count(uint32_t number) const { return m_counts[number]; }
    [[nodiscard]] bool has(uint32_t number) const { return m_counts[number] > 0; }
    [[nodiscard]] bool hasBytes(uint32_t number) const { return m_last[number].hasBytes(); }
    [[nodiscard]] bool hasVarint(uint32_t number) const
    {
        return has(number) && m_last[number].type == wire::Type::varint;
    }
    [[nodiscard]] std::string_view bytes(uint32_t number) const { return m_last[number].bytes; }

private:
    std::array<wire::Field, schema::Profile::greatest + 1> m_last = {};
    std::array<size_t, schema::Profile::greatest + 1> m_counts = {};
};

Detection detectionOf(Generation generation)
{
    return {Content::Profiles, layoutOf(generation)};
}

bool isValueType(std::string_view bytes)
{
    const std::optional<wire::Glimpse> type = wire::glimpse(bytes, false);
    return type && !type->fields.empty() && std::ranges::all_of(type->fields, [](const wire::Field& field) {
               return field.type == wire::Type::varint && field.number <= schema::ValueType::greatest;
           });
}

/// Traces, metrics and logs have the same outer fields as the two generations whose tables are in each profile.
Detection detectWithoutDictionary(const ProfileEntries& entries)
{
    Content content = Content::OtherSignal;
    for (const ProfileEntry& entry : entries) {
        const FieldCensus profile(entry.profile);
        // A log record's span id and a metric's histogram have the number of the strings, but they never repeat.
        constexpr uint32_t strings = v1_4.profile.strings;
        if (profile.hasBytes(strings)
            && (profile.count(strings) > 1
                || (profile.bytes(strings).empty() && profile.hasBytes(common.profile.samples))))
            return detectionOf(Generation::V14);
        if (isValueType(profile.bytes(common.profile.sampleTypes)))
            content = profile.hasBytes(common.profile.samples) ? Content::ProfilesWithoutTables : Content::Nothing;
        else if (profile.hasBytes(v1_3.container.profile))
            return detectionOf(Generation::V13);
    }
    return {content};
}

bool hasFieldsOf17(const FieldCensus& profile)
{
    // Later generations have fields of other wire types at these numbers. A profile in which no sample has a stack
    // lacks the location indices, and is known by its types, duration or period.
    const schema::Profile& numbers = v1_7.profile;
    return profile.hasBytes(numbers.locationIndices) || profile.hasVarint(numbers.locationIndices)
        || profile.count(numbers.sampleTypes) > 1 || profile.hasVarint(numbers.duration)
        || profile.hasBytes(numbers.periodType);
}

bool hasFieldsOf18(const FieldCensus& profile)
{
    constexpr size_t profileIdSize = 16;
    const schema::Profile& numbers = v1_8.profile;
    // v1.9 has its id where v1.8 has comments, and a payload, which needs a format, where v1.8 has the format.
    const size_t size = profile.bytes(numbers.comments).size();
    const bool hasComments = profile.hasVarint(numbers.comments) || (size != 0 && size != profileIdSize);
    return hasComments || profile.hasBytes(numbers.profileId) || profile.hasVarint(numbers.droppedCount)
        || profile.has(numbers.attributeIndices)
        || (profile.has(numbers.payloadFormat) && !profile.has(v1_9.profile.payloadFormat));
}

/// How well the samples of a message read with one layout.
struct LayoutTrial {
    size_t faults = 0;
    HashSet<uint64_t> attributesUsed;
    bool layoutMatters = false;

    LayoutTrial(std::string_view message, const ProfileEntries& entries, const Layout& layout)
    {
        size_t attributeCount = 0;
        size_t linkCount = 0;
        for (const std::string_view dictionary : fieldsNumbered(common.profilesData.dictionary, message)) {
            const FieldCensus tables(dictionary);
            attributeCount += tables.count(layout.tables.attributeTable);
            linkCount += tables.count(layout.tables.links);
        }
        const auto anyOutside = [](const std::vector<uint64_t>& indices, size_t size) {
            return std::ranges::any_of(indices, [&](uint64_t index) { return index != 0 && index >= size; });
        };
        Sample sample;
        for (const ProfileEntry& entry : entries) {
            for (const std::string_view bytes : fieldsNumbered(common.profile.samples, entry.profile)) {
                sample.read(bytes, layout);
                const bool countsClash = sample.values.empty()
                    ? sample.times.empty()
                    : !sample.times.empty() && sample.times.size() != sample.values.size();
                const bool breaks = countsClash || sample.links.size() > 1 || anyOutside(sample.links, linkCount)
                    || anyOutside(sample.attributes, attributeCount);
                faults += breaks;
                if (!breaks)
                    attributesUsed.insert(sample.attributes.begin(), sample.attributes.end());
                layoutMatters |= !sample.values.empty() || !sample.attributes.empty() || !sample.links.empty();
            }
        }
    }
};

/// v1.10 moved a sample's values, attributes and link to each other's numbers.
Detection detectBySamples(std::string_view message, const ProfileEntries& entries)
{
    for (const ProfileEntry& entry : entries) {
        for (const wire::Field& sample : wire::Fields(entry.profile)) {
            if (sample.number != common.profile.samples)
                continue;
            // A link is never packed.
            const wire::Record<v1_10.sample.times> fields(sample.bytes);
            if (fields[v1_10.sample.link].hasBytes())
                return detectionOf(Generation::V19);
            if (fields[v1_9.sample.link].hasBytes())
                return detectionOf(Generation::V110);
        }
    }
    const LayoutTrial older(message, entries, layoutOf(Generation::V19));
    const LayoutTrial newer(message, entries, layoutOf(Generation::V110));
    const bool isTie = older.faults == newer.faults;
    const bool olderWins
        = isTie ? older.attributesUsed.size() > newer.attributesUsed.size() : older.faults < newer.faults;
    Detection detection = detectionOf(olderWins ? Generation::V19 : Generation::V110);
    detection.isGuess = isTie && newer.layoutMatters;
    if (!newer.layoutMatters)
        detection.layout.releases = "1.8 or later";
    return detection;
}

} // namespace

Detection detect(std::string_view message)
{
    const FieldCensus top(message);
    const ProfileEntries entries = profilesIn(message);
    if (entries.empty())
        return {};
    if (top.has(v1_6.profilesData.strings))
        return detectionOf(Generation::V16);
    if (!top.has(common.profilesData.dictionary))
        return detectWithoutDictionary(entries);
    bool is18 = false;
    for (const ProfileEntry& entry : entries) {
        const FieldCensus profile(entry.profile);
        if (hasFieldsOf17(profile))
            return detectionOf(Generation::V17);
        is18 |= hasFieldsOf18(profile);
    }
    return is18 ? detectionOf(Generation::V18) : detectBySamples(message, entries);
}

} // namespace emberglass::otlp
