#include "formats/otlp/jsonschema.h"

#include <algorithm>
#include <array>

namespace emberglass::otlp {
namespace {

constexpr Layout rewritten = {
    .releases = {},
    .timesAreFixed = true,
    .tables = {.mapping = 20,
               .location = 21,
               .function = 22,
               .link = 23,
               .string = 24,
               .attribute = 25,
               .units = 26,
               .stack = 27},
    .container = {.time = 11, .keyValues = 10, .profile = 12},
    .profile = {.locationIndices = 3,
                .time = 4,
                .duration = 13,
                .periodType = 5,
                .period = 6,
                .defaultTypeName = 7,
                .defaultTypePosition = 8,
                .attributes = 9,
                .keyValues = 10},
    .sample = {.stack = 1,
               .sliceStart = 2,
               .sliceLength = 3,
               .values = 4,
               .attributes = 5,
               .link = 6,
               .times = 7,
               .locations = 8,
               .labels = 9},
    .location = {.mapping = 1, .address = 2, .lines = 3, .attributes = 4, .frameType = 5},
    .mapping = {.start = 1, .limit = 2, .offset = 3, .file = 4, .attributes = 5, .buildId = 6},
    .function = {.name = 1, .systemName = 2, .file = 3, .startLine = 4},
    .attribute = {.keyText = 1, .keyIndex = 3, .unit = 4},
};

constexpr JsonKey objectKey(std::string_view name, uint32_t number, JsonObject object)
{
    return {name, number, JsonKind::Object, object};
}

constexpr JsonKey messageKeys[] = {
    objectKey("resourceProfiles", resourcesField, JsonObject::ResourceProfiles),
    objectKey("dictionary", dictionaryField, JsonObject::Dictionary),
};
constexpr JsonKey resourceProfilesKeys[] = {
    objectKey("resource", ownerField, JsonObject::Resource),
    objectKey("scopeProfiles", childrenField, JsonObject::ScopeProfiles),
};
constexpr JsonKey resourceKeys[] = {objectKey("attributes", 1, JsonObject::Pair)};
constexpr JsonKey scopeProfilesKeys[] = {
    objectKey("scope", ownerField, JsonObject::Scope),
    objectKey("profiles", childrenField, JsonObject::Profile),
};
constexpr JsonKey scopeKeys[]
    = {{"name", 1, JsonKind::Text}, {"version", 2, JsonKind::Text}, objectKey("attributes", 3, JsonObject::Pair)};
constexpr JsonKey profileKeys[] = {
    objectKey("sampleType", sampleTypeField, JsonObject::ValueType),
    objectKey("sample", samplesField, JsonObject::Sample),
    objectKey("samples", samplesField, JsonObject::Sample),
    {"locationIndices", rewritten.profile.locationIndices},
    {"timeNanos", rewritten.profile.time},
    {"timeUnixNano", rewritten.profile.time},
    {"durationNanos", rewritten.profile.duration},
    {"durationNano", rewritten.profile.duration},
    objectKey("periodType", rewritten.profile.periodType, JsonObject::ValueType),
    {"period", rewritten.profile.period},
    {"defaultSampleType", rewritten.profile.defaultTypeName},
    {"defaultSampleTypeStrindex", rewritten.profile.defaultTypeName},
    {"defaultSampleTypeIndex", rewritten.profile.defaultTypePosition},
    {"attributeIndices", rewritten.profile.attributes},
    objectKey("attributes", rewritten.profile.keyValues, JsonObject::Pair),
    {"startTimeUnixNano", rewritten.container.time},
    objectKey("profile", rewritten.container.profile, JsonObject::Profile),
};
constexpr JsonKey tableKeys[] = {
    objectKey("mapping", rewritten.tables.mapping, JsonObject::Mapping),
    objectKey("mappingTable", rewritten.tables.mapping, JsonObject::Mapping),
    objectKey("location", rewritten.tables.location, JsonObject::Location),
    objectKey("locationTable", rewritten.tables.location, JsonObject::Location),
    objectKey("function", rewritten.tables.function, JsonObject::Function),
    objectKey("functionTable", rewritten.tables.function, JsonObject::Function),
    objectKey("linkTable", rewritten.tables.link, JsonObject::Link),
    {"stringTable", rewritten.tables.string, JsonKind::Text},
    objectKey("attributeTable", rewritten.tables.attribute, JsonObject::Pair),
    objectKey("attributeUnits", rewritten.tables.units, JsonObject::AttributeUnit),
    objectKey("stackTable", rewritten.tables.stack, JsonObject::Stack),
};
constexpr JsonKey valueTypeKeys[] = {
    {"type", 1},
    {"typeStrindex", 1},
    {"unit", 2},
    {"unitStrindex", 2},
    {"aggregationTemporality", 3, JsonKind::Temporality},
};
constexpr JsonKey sampleKeys[] = {
    {"stackIndex", rewritten.sample.stack},
    {"values", rewritten.sample.values},
    {"attributeIndices", rewritten.sample.attributes},
    {"timestampsUnixNano", rewritten.sample.times, JsonKind::Time},
    {"linkIndex", rewritten.sample.link},
    {"locationsStartIndex", rewritten.sample.sliceStart},
    {"locationsLength", rewritten.sample.sliceLength},
    {"value", rewritten.sample.values},
    {"attributes", rewritten.sample.attributes},
    {"link", rewritten.sample.link},
    {"locationIndex", rewritten.sample.locations},
    objectKey("label", rewritten.sample.labels, JsonObject::Label),
};
constexpr JsonKey labelKeys[] = {{"key", 1}, {"str", 2}, {"num", 3}, {"numUnit", 4}};
constexpr JsonKey stackKeys[] = {{"locationIndices", 1}};
constexpr JsonKey locationKeys[] = {
    {"mappingIndex", rewritten.location.mapping},
    {"address", rewritten.location.address},
    objectKey("lines", rewritten.location.lines, JsonObject::Line),
    objectKey("line", rewritten.location.lines, JsonObject::Line),
    {"attributeIndices", rewritten.location.attributes},
    {"attributes", rewritten.location.attributes},
    {"typeIndex", rewritten.location.frameType},
};
constexpr JsonKey lineKeys[] = {{"functionIndex", 1}, {"line", 2}, {"column", 3}};
constexpr JsonKey mappingKeys[] = {
    {"memoryStart", rewritten.mapping.start},     {"memoryLimit", rewritten.mapping.limit},
    {"fileOffset", rewritten.mapping.offset},     {"filenameStrindex", rewritten.mapping.file},
    {"filename", rewritten.mapping.file},         {"attributeIndices", rewritten.mapping.attributes},
    {"attributes", rewritten.mapping.attributes}, {"buildId", rewritten.mapping.buildId},
};
constexpr JsonKey functionKeys[] = {
    {"nameStrindex", rewritten.function.name},
    {"name", rewritten.function.name},
    {"systemNameStrindex", rewritten.function.systemName},
    {"systemName", rewritten.function.systemName},
    {"filenameStrindex", rewritten.function.file},
    {"filename", rewritten.function.file},
    {"startLine", rewritten.function.startLine},
};
constexpr JsonKey linkKeys[] = {{"traceId", 1, JsonKind::Id}, {"spanId", 2, JsonKind::Id}};
constexpr JsonKey attributeUnitKeys[]
    = {{"attributeKey", 1}, {"attributeKeyStrindex", 1}, {"unit", 2}, {"unitStrindex", 2}};
constexpr JsonKey pairKeys[] = {
    {"key", rewritten.attribute.keyText, JsonKind::Text},
    objectKey("value", 2, JsonObject::AnyValue),
    {"keyStrindex", rewritten.attribute.keyIndex},
    {"unitStrindex", rewritten.attribute.unit},
};
constexpr JsonKey anyValueKeys[] = {
    {"stringValue", 1, JsonKind::Text},
    {"boolValue", 2, JsonKind::Bool},
    {"intValue", 3},
    {"doubleValue", 4, JsonKind::Double},
    objectKey("arrayValue", 5, JsonObject::Array),
    objectKey("kvlistValue", 6, JsonObject::Pairs),
    {"bytesValue", 7, JsonKind::Base64},
    {"stringValueStrindex", 8},
};
constexpr JsonKey arrayKeys[] = {objectKey("values", 1, JsonObject::AnyValue)};
constexpr JsonKey pairsKeys[] = {objectKey("values", 1, JsonObject::Pair)};

std::span<const JsonKey> keysOf(JsonObject object)
{
    switch (object) {
    case JsonObject::Message: return messageKeys;
    case JsonObject::ResourceProfiles: return resourceProfilesKeys;
    case JsonObject::Resource: return resourceKeys;
    case JsonObject::ScopeProfiles: return scopeProfilesKeys;
    case JsonObject::Scope: return scopeKeys;
    case JsonObject::Profile: return profileKeys;
    case JsonObject::Dictionary: return tableKeys;
    case JsonObject::ValueType: return valueTypeKeys;
    case JsonObject::Sample: return sampleKeys;
    case JsonObject::Label: return labelKeys;
    case JsonObject::Stack: return stackKeys;
    case JsonObject::Location: return locationKeys;
    case JsonObject::Line: return lineKeys;
    case JsonObject::Mapping: return mappingKeys;
    case JsonObject::Function: return functionKeys;
    case JsonObject::Link: return linkKeys;
    case JsonObject::AttributeUnit: return attributeUnitKeys;
    case JsonObject::Pair: return pairKeys;
    case JsonObject::AnyValue: return anyValueKeys;
    case JsonObject::Array: return arrayKeys;
    case JsonObject::Pairs: return pairsKeys;
    case JsonObject::None: break;
    }
    return {};
}

} // namespace

const JsonKey* findJsonKey(JsonObject object, std::string_view name)
{
    const std::span<const JsonKey> keys = keysOf(object);
    if (const auto found = std::ranges::find(keys, name, &JsonKey::name); found != keys.end())
        return &*found;
    const bool mayHoldTables = object == JsonObject::Message || object == JsonObject::Profile;
    return mayHoldTables ? findJsonKey(JsonObject::Dictionary, name) : nullptr;
}

Layout jsonLayoutOf(Generation generation)
{
    const Layout& binary = layoutOf(generation);
    Layout layout = rewritten;
    // The renumberings since v1.8 do not show in JSON.
    layout.releases = binary.samplesAreSeries ? "1.8 or later" : binary.releases;
    layout.tablesIn = binary.tablesIn;
    layout.samplesAreSeries = binary.samplesAreSeries;
    layout.indicesAreOptional = binary.indicesAreOptional;
    if (!binary.container.profile)
        layout.container = {};
    return layout;
}

} // namespace emberglass::otlp
