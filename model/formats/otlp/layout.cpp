#include "formats/otlp/layout.h"

#include <array>

namespace emberglass::otlp {
namespace {

constexpr Layout release13 = {
    .releases = "1.3",
    .tablesIn = TablesIn::Profile,
    .tables = {.mapping = 3, .location = 4, .function = 5, .link = 18, .string = 6, .attribute = 16, .units = 17},
    .container = {.time = 2, .keyValues = 4, .profile = 8},
    .profile
    = {.locationIndices = 15, .time = 9, .duration = 10, .periodType = 11, .period = 12, .defaultTypeName = 14},
    .sample = {.sliceStart = 7,
               .sliceLength = 8,
               .values = 2,
               .attributes = 10,
               .link = 12,
               .times = 13,
               .locations = 1,
               .labels = 3},
    .location = {.mapping = 2, .address = 3, .lines = 4, .attributes = 7, .frameType = 6},
    .mapping = {.start = 2, .limit = 3, .offset = 4, .file = 5, .attributes = 12, .buildId = 6},
    .function = {.name = 2, .systemName = 3, .file = 4, .startLine = 5},
    .attribute = {.keyText = 1},
};

constexpr Layout release14 = {
    .releases = "1.4 or 1.5",
    .tablesIn = TablesIn::Profile,
    .indicesAreOptional = true,
    .tables = {.mapping = 3, .location = 4, .function = 6, .link = 9, .string = 10, .attribute = 7, .units = 8},
    .profile = {.locationIndices = 5,
                .time = 11,
                .duration = 12,
                .periodType = 13,
                .period = 14,
                .defaultTypeName = 16,
                .attributes = 22,
                .keyValues = 18},
    .sample = {.sliceStart = 1, .sliceLength = 2, .values = 3, .attributes = 4, .link = 5, .times = 6},
    .location = {.mapping = 1, .address = 2, .lines = 3, .attributes = 5},
    .mapping = {.start = 1, .limit = 2, .offset = 3, .file = 4, .attributes = 5},
    .function = {.name = 1, .systemName = 2, .file = 3, .startLine = 4},
    .attribute = {.keyText = 1},
};

// From here on, each states what changed since the one before.

constexpr Layout release16 = [] {
    Layout next = release14;
    next.releases = "1.6";
    next.tablesIn = TablesIn::Message;
    next.tables = {.mapping = 2, .location = 3, .function = 4, .link = 5, .string = 6, .attribute = 7, .units = 8};
    next.profile = {.locationIndices = 3,
                    .time = 4,
                    .duration = 5,
                    .periodType = 6,
                    .period = 7,
                    .defaultTypePosition = 9,
                    .attributes = 14};
    return next;
}();

constexpr Layout release17 = [] {
    Layout next = release16;
    next.releases = "1.7";
    next.tablesIn = TablesIn::Dictionary;
    next.tables = {.mapping = 1, .location = 2, .function = 3, .link = 4, .string = 5, .attribute = 6, .units = 7};
    return next;
}();

constexpr Layout release18 = [] {
    Layout next = release17;
    next.releases = "1.8";
    next.samplesAreSeries = true;
    next.indicesAreOptional = false;
    next.timesAreFixed = true;
    next.tables.units = 0;
    next.tables.stack = 7;
    next.profile = {.time = 3, .duration = 4, .periodType = 5, .period = 6, .attributes = 12};
    next.sample = {.stack = 1, .values = 2, .attributes = 3, .link = 4, .times = 5};
    next.location.attributes = 4;
    next.attribute = {.keyIndex = 1, .unit = 3};
    return next;
}();

constexpr Layout release19 = [] {
    Layout next = release18;
    next.releases = "1.8 or 1.9"; // A v1.8 message without the fields that moved is a v1.9 message too.
    next.profile.attributes = 11;
    return next;
}();

constexpr Layout release110 = [] {
    Layout next = release19;
    next.releases = "1.10 or 1.11";
    next.sample = {.stack = 1, .values = 4, .attributes = 2, .link = 3, .times = 5};
    return next;
}();

} // namespace

const Layout& layoutOf(Generation generation)
{
    static constexpr std::array all = {release13, release14, release16, release17, release18, release19, release110};
    return all[size_t(generation)];
}

} // namespace emberglass::otlp
