#pragma once

#include "formats/otlp/layout.h"

#include <span>

namespace emberglass::otlp {

enum class JsonObject : uint8_t {
    None,
    Message,
    ResourceProfiles,
    Resource,
    ScopeProfiles,
    Scope,
    Profile,
    Dictionary,
    ValueType,
    Sample,
    Label,
    Stack,
    Location,
    Line,
    Mapping,
    Function,
    Link,
    AttributeUnit,
    Pair,
    AnyValue,
    Array,
    Pairs,
};

enum class JsonKind : uint8_t { Object, Integer, Time, Double, Bool, Text, Base64, Id, Temporality };

/// A key of any generation, and the protobuf field that it is rewritten as.
struct JsonKey {
    std::string_view name;
    uint32_t number = 0;
    JsonKind kind = JsonKind::Integer;
    JsonObject object = JsonObject::None;
};

/// Null for a key that is unknown, or that says nothing which a profile keeps.
[[nodiscard]] const JsonKey* findJsonKey(JsonObject object, std::string_view name);

/// The meaning of `generation`, with the numbers of rewritten JSON.
[[nodiscard]] Layout jsonLayoutOf(Generation generation);

} // namespace emberglass::otlp
