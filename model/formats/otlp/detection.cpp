#include "formats/otlp/detection.h"

#include "base/hashing.h"
#include "formats/otlp/message.h"

#include <algorithm>

namespace emberglass::otlp {
namespace {

using ProfileEntries = std::vector<ProfileEntry>;

/// Which of the low field numbers a message uses, and with which wire types.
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
    std::array<wire::Field, 13> m_last = {};
    std::array<size_t, 13> m_counts = {};
};

Detection detectionOf(Generation generation)
{
    return {Content::Profiles, layoutOf(generation)};
}

bool isValueType(std::string_view bytes)
{
    const std::optional<wire::Glimpse> type = wire::glimpse(bytes, false);
    return type && !type->fields.empty() && std::ranges::all_of(type->fields, [](const wire::Field& field) {
               return field.type == wire::Type::varint && field.number <= 3;
           });
}

/// Traces, metrics and logs have the same outer fields as the two generations whose tables are in each profile.
Detection detectWithoutDictionary(const ProfileEntries& entries)
{
    Content content = Content::OtherSignal;
    for (const ProfileEntry& entry : entries) {
        const FieldCensus profile(entry.profile);
        // A log record's span id and a metric's histogram are field 10 too, but they never repeat.
        if (profile.hasBytes(10)
            && (profile.count(10) > 1 || (profile.bytes(10).empty() && profile.hasBytes(samplesField))))
            return detectionOf(Generation::V14);
        if (isValueType(profile.bytes(sampleTypeField)))
            content = profile.hasBytes(samplesField) ? Content::ProfilesWithoutTables : Content::Nothing;
        else if (profile.hasBytes(8))
            return detectionOf(Generation::V13);
    }
    return {content};
}

bool hasFieldsOf17(const FieldCensus& profile)
{
    // A profile in which no sample has a stack lacks field 3, and is known by its types, duration or period.
    return profile.hasBytes(3) || profile.hasVarint(3) || profile.count(sampleTypeField) > 1 || profile.hasVarint(5)
        || profile.hasBytes(6);
}

bool hasFieldsOf18(const FieldCensus& profile)
{
    constexpr size_t profileIdSize = 16;
    const size_t size = profile.bytes(7).size();
    return profile.hasBytes(8) || profile.hasVarint(9) || profile.has(12) || (profile.has(10) && !profile.has(9))
        || profile.hasVarint(7) || (size != 0 && size != profileIdSize);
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
        for (const std::string_view dictionary : fieldsNumbered(dictionaryField, message)) {
            const FieldCensus tables(dictionary);
            attributeCount += tables.count(layout.tables.attribute);
            linkCount += tables.count(layout.tables.link);
        }
        const auto anyOutside = [](const std::vector<uint64_t>& indices, size_t size) {
            return std::ranges::any_of(indices, [&](uint64_t index) { return index != 0 && index >= size; });
        };
        Sample sample;
        for (const ProfileEntry& entry : entries) {
            for (const std::string_view bytes : fieldsNumbered(samplesField, entry.profile)) {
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
            if (sample.number != samplesField)
                continue;
            // A link is never packed.
            const wire::Record<4> fields(sample.bytes);
            if (fields[3].hasBytes() || fields[4].hasBytes())
                return detectionOf(fields[3].hasBytes() ? Generation::V19 : Generation::V110);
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
    if (top.has(layoutOf(Generation::V16).tables.string))
        return detectionOf(Generation::V16);
    if (!top.has(dictionaryField))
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
