#pragma once

#include "formats/common/sampletypes.h"
#include "formats/otlp/message.h"
#include "formats/otlp/series.h"

namespace emberglass::otlp {

struct SampleType {
    StringId name = 0;
    StringId unit = 0;
    Temporality temporality = Temporality::Unstated;
};

/// A profile whose samples are still encoded.
struct ProfileHeader {
    std::vector<SampleType> types;
    Buffer<std::string_view> samples;
    std::vector<uint64_t> locationIndices;
    /// Those of the profile, then of its scope, then of its resource.
    KeyValues attributes;
    size_t ownAttributeCount = 0;
    Period period;
    int64_t time = 0;
    int64_t duration = 0;
    StringId defaultType = 0;
    bool slicesAreTooLong = false;

    /// `profile` is the entry's own, or the one inside it where the layout has containers.
    ProfileHeader(const ProfileEntry& entry, std::string_view profile, const Layout& layout,
                  const Dictionary& dictionary, ProfileBuilder& builder);

    /// The text of one of its attributes, or 0.
    [[nodiscard]] StringId textOf(StringId key) const;
    /// Equal for the profiles of one resource and scope.
    [[nodiscard]] uint64_t source() const;
};

/// Samples that broke the format's rules.
struct SampleFaults {
    int64_t weightless = 0;
    int64_t unpaired = 0;
};

/// Adds the events of some of a profile's samples to `series`, which has one entry for each of its types.
SampleFaults readSamples(std::span<const std::string_view> samples, const ProfileHeader& header,
                         std::span<Series* const> series, const Layout& layout, const Dictionary& dictionary,
                         ReadContext& context);

} // namespace emberglass::otlp
