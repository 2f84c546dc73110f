#pragma once

#include <cstdint>
#include <string_view>

namespace emberglass::otlp {

/// The schema was renumbered six times. Each generation is named for the first release that has it.
enum class Generation { V13, V14, V16, V17, V18, V19, V110 };

enum class TablesIn { Profile, Message, Dictionary };

/// The field numbers of one generation. 0 stands for a field that it lacks.
struct Layout {
    struct Tables {
        uint32_t mapping = 0, location = 0, function = 0, link = 0, string = 0, attribute = 0, units = 0, stack = 0;
    };
    /// What v1.3 wraps each profile in.
    struct Container {
        uint32_t time = 0, keyValues = 0, profile = 0;
    };
    struct Profile {
        uint32_t locationIndices = 0, time = 0, duration = 0, periodType = 0, period = 0;
        uint32_t defaultTypeName = 0, defaultTypePosition = 0, attributes = 0, keyValues = 0;
    };
    struct Sample {
        uint32_t stack = 0, sliceStart = 0, sliceLength = 0, values = 0, attributes = 0, link = 0, times = 0;
        uint32_t locations = 0, labels = 0;
    };
    struct Location {
        uint32_t mapping = 0, address = 0, lines = 0, attributes = 0, frameType = 0;
    };
    struct Mapping {
        uint32_t start = 0, limit = 0, offset = 0, file = 0, attributes = 0, buildId = 0;
    };
    struct Function {
        uint32_t name = 0, systemName = 0, file = 0, startLine = 0;
    };
    struct Attribute {
        uint32_t keyText = 0, keyIndex = 0, unit = 0;
    };

    std::string_view releases;
    TablesIn tablesIn = TablesIn::Dictionary;
    /// A profile has one type, and a sample is a series of events on an entry of the stack table.
    bool samplesAreSeries = false;
    /// An absent mapping or link index means none, rather than entry 0.
    bool indicesAreOptional = false;
    bool timesAreFixed = false;
    Tables tables;
    Container container = {};
    Profile profile;
    Sample sample;
    Location location;
    Mapping mapping;
    Function function;
    Attribute attribute;
};

// The numbers that every generation shares.
constexpr uint32_t resourcesField = 1;
constexpr uint32_t dictionaryField = 2;
constexpr uint32_t ownerField = 1; ///< The resource of ResourceProfiles, and the scope of ScopeProfiles.
constexpr uint32_t childrenField = 2; ///< Their scopes and profiles.
constexpr uint32_t sampleTypeField = 1;
constexpr uint32_t samplesField = 2;

[[nodiscard]] const Layout& layoutOf(Generation generation);

} // namespace emberglass::otlp
