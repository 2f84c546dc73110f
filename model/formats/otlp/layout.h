#pragma once

#include "proto/otlp.h"

namespace emberglass::otlp {

namespace schema = proto::otlp;

/// The schema was renumbered six times. Each generation is named for the first release that has it.
enum class Generation { V13, V14, V16, V17, V18, V19, V110 };

enum class TablesIn { Profile, Message, Dictionary };

/// The field numbers of one generation, and what its fields mean. 0 stands for a field that it lacks.
struct Layout : schema::Schema {
    /// Of a key with its value, which comes in two forms.
    struct PairNumbers {
        uint32_t keyText = 0;
        uint32_t keyIndex = 0;
        uint32_t value = 0;
        uint32_t unit = 0;
    };

    std::string_view releases = {};
    TablesIn tablesIn = TablesIn::Dictionary;
    /// A profile has one type, and a sample is a series of events on an entry of the stack table.
    bool samplesAreSeries = false;
    /// An absent mapping or link index means none, rather than entry 0.
    bool indicesAreOptional = false;
    bool timesAreFixed = false;
    schema::Dictionary tables = {}; ///< Within the message that holds them.
    PairNumbers inlinePair = {};
    PairNumbers tablePair = {}; ///< An entry of the attribute table.
};

/// For the messages whose numbers no generation has changed: the outer ones, values, lines and links.
inline constexpr const schema::Schema& common = schema::v1_10;

[[nodiscard]] Layout layoutOf(Generation generation);

/// The meaning of `generation`, with the numbers of JSON that was rewritten as protobuf.
[[nodiscard]] Layout jsonLayoutOf(Generation generation);

} // namespace emberglass::otlp
