#pragma once

#include "formats/otlp/samplereader.h"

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
        const Dictionary* dictionary;
        std::span<const std::string_view> samples;
        std::vector<Series*> series;
        SampleFaults faults = {};
    };

    void readProfiles(std::span<const ProfileEntry> entries, std::span<const std::string_view> tables,
                      const Layout& layout);
    void noteHeader(const ProfileHeader& header, const ProfileEntry& entry);
    void noteFaults(const SampleFaults& faults);
    /// One for each of the types of each header.
    [[nodiscard]] std::vector<std::vector<SeriesKind>> kindsOf(std::span<const ProfileHeader> headers) const;
    [[nodiscard]] std::vector<Series*> seriesFor(const std::vector<SeriesKind>& kinds, bool mayBeShared);
    Series* addSeries(const SeriesKind& kind);
    void readShares(std::vector<Share>& shares, const Layout& layout);

    ReadContext& m_context;
    Recording& m_recording;
    QString m_place;
    uint32_t m_messageCount = 0;
    std::vector<std::unique_ptr<Series>> m_series; ///< In file order.
    HashMap<std::array<int64_t, 6>, Series*> m_sharedSeries; ///< By their kind.
    std::vector<std::string_view> m_releases;
    std::array<Origin, 2> m_stated; ///< The stretches that profiles state: before `earliestDate`, and from it on.
    StringId m_defaultType = 0;
};

} // namespace emberglass::otlp
