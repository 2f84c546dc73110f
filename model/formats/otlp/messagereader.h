#pragma once

#include "formats/otlp/samplereader.h"

#include <deque>

namespace emberglass::otlp {

/// Gathers the profiles of a file's messages into a few large blocks, however many messages there are.
class MessageReader {
public:
    MessageReader(ReadContext& context, Recording& recording);

    /// `place` is where the message lies, for notices. Throws Error or wire::Malformed.
    void read(std::string_view message, const Layout& layout, const QString& place);
    /// Completes the recording.
    void finish();

private:
    /// Samples that one thread reads into series of their own.
    struct Share {
        const ProfileHeader* header;
        std::span<const std::string_view> samples;
        std::vector<Series*> series;
        SampleFaults faults = {};
    };
    /// The latest running totals of one source.
    struct Statement {
        size_t message = 0;
        std::vector<size_t> series;
    };

    void readProfiles(std::span<const ProfileEntry> entries, std::span<const std::string_view> tables,
                      const Layout& layout);
    void noteHeader(const ProfileHeader& header, const ProfileEntry& entry);
    void noteFaults(const SampleFaults& faults);
    [[nodiscard]] std::vector<Series*> seriesFor(const ProfileHeader& header, bool mayBeShared);
    size_t addSeries(const SampleType& type, const ProfileHeader& header);
    void restate(const SampleType& type, const ProfileHeader& header, size_t series);

    ReadContext& m_context;
    Recording& m_recording;
    QString m_place;
    size_t m_messageCount = 0;
    std::vector<std::unique_ptr<Series>> m_series; ///< In file order. Null once restated.
    HashMap<std::array<StringId, 2>, size_t> m_sharedSeries; ///< By type and unit.
    HashMap<std::vector<uint64_t>, Statement> m_statements;
    std::vector<std::string_view> m_releases;
    std::optional<int64_t> m_statedStart;
    StringId m_defaultType = 0;
};

} // namespace emberglass::otlp
