#include "formats/otlp/json.h"

#include "base/decimal.h"
#include "base/error.h"
#include "base/inputlimits.h"
#include "formats/common/wire.h"

#include <simdjson.h>

#include "formats/common/sampletypes.h"
#include <bit>
#include <charconv>

namespace emberglass::otlp {
namespace {

namespace ondemand = simdjson::ondemand;
using schema::JsonKey;
using schema::JsonKind;
using schema::JsonObject;

static_assert(jsonPadding >= simdjson::SIMDJSON_PADDING);

/// Appends protobuf. protozero's writer drops empty messages, which would shift the entries of a table.
class WireWriter {
public:
    /// Memory that is never written to costs nothing, so `expectedSize` may be generous.
    explicit WireWriter(size_t expectedSize) { m_bytes.resize(expectedSize); }

    void tag(uint32_t number, wire::Type type) { varint(number << 3 | uint32_t(type)); }
    void varint(uint64_t value)
    {
        m_used += protozero::add_varint_to_buffer(room(protozero::max_varint_length), value);
    }
    void fixed(uint64_t value)
    {
        qToLittleEndian(value, room(sizeof value));
        m_used += sizeof value;
    }
    void text(uint32_t number, std::string_view content)
    {
        tag(number, wire::Type::length_delimited);
        varint(content.size());
        std::ranges::copy(content, room(content.size()));
        m_used += content.size();
    }
    /// Starts a length-delimited field, on the guess that its length fits one byte.
    [[nodiscard]] size_t open(uint32_t number)
    {
        tag(number, wire::Type::length_delimited);
        varint(0);
        return m_used;
    }
    void close(size_t start)
    {
        const size_t length = m_used - start;
        if (const size_t extra = protozero::length_of_varint(length) - 1) {
            room(extra);
            std::memmove(m_bytes.data() + start + extra, m_bytes.data() + start, length);
            m_used += extra;
        }
        protozero::add_varint_to_buffer(m_bytes.data() + start - 1, length);
    }
    [[nodiscard]] Bytes take()
    {
        m_bytes.resize(m_used);
        return std::move(m_bytes);
    }

private:
    char* room(size_t count)
    {
        if (count > m_bytes.size() - m_used) [[unlikely]]
            m_bytes.resize(2 * m_used + count);
        return m_bytes.data() + m_used;
    }

    Bytes m_bytes;
    size_t m_used = 0;
};

/// Protobuf's own printers can be told to keep the schema's snake_case names.
std::string inCamelCase(std::string_view name)
{
    std::string result;
    for (size_t i = 0; i < name.size(); ++i) {
        const bool startsWord = name[i] == '_' && i + 1 < name.size() && name[i + 1] >= 'a' && name[i + 1] <= 'z';
        result += startsWord ? char(name[++i] - 'a' + 'A') : name[i];
    }
    return result;
}

/// Null for a key that is unknown, or that says nothing which a profile keeps.
const JsonKey* findJsonKey(JsonObject object, std::string_view name)
{
    const std::span<const JsonKey> keys = schema::jsonKeys[size_t(object)];
    const auto found = std::ranges::find(keys, name, &JsonKey::name);
    // Producers spell a profile's id in many ways, and only telling binary generations apart needs it.
    if (found == keys.end() || (object == JsonObject::Profile && found->number == schema::json.profile.profileId))
        return nullptr;
    return &*found;
}

/// A scalar as it is written, without quotes. 64-bit integers come as strings, and must not pass through a double.
std::string_view bareToken(ondemand::value& value)
{
    std::string_view token = value.raw_json_token();
    while (!token.empty() && uint8_t(token.back()) <= ' ')
        token.remove_suffix(1);
    return token.size() >= 2 && token.front() == '"' ? token.substr(1, token.size() - 2) : token;
}

[[noreturn]] void failOnValue(const JsonKey& key, std::string_view token)
{
    constexpr size_t mostShown = 40;
    throw Error(
        Tr::tr("“%1” cannot have the value %2").arg(toQString(key.name), toQString(token.substr(0, mostShown))));
}

template <typename Number>
bool parsesAs(std::string_view token, Number& number)
{
    const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), number);
    return error == std::errc() && end == token.data() + token.size();
}

uint64_t integerIn(std::string_view token, const JsonKey& key)
{
    if (uint64_t number = 0; parsesAs(token, number)) [[likely]]
        return number;
    if (int64_t number = 0; parsesAs(token, number))
        return number;
    if (key.kind == JsonKind::Enum) // The schema has just one.
        return uint64_t(token.ends_with("CUMULATIVE") ? Temporality::Cumulative : Temporality::Delta);
    const std::optional<Decimal> decimal = parseDecimal(token);
    if (!decimal || decimal->rounded || decimal->digits % powerOfTen(decimal->scale) != 0)
        failOnValue(key, token);
    return decimal->digits / powerOfTen(decimal->scale);
}

/// OTLP writes ids in hex, and protobuf's own printers in base64. The lengths tell them apart.
QByteArray decodedBytes(std::string_view text, const JsonKey& key)
{
    QByteArray encoded(text.data(), qsizetype(text.size()));
    if (key.kind == JsonKind::Id && (text.size() == 16 || text.size() == 32)) {
        if (text.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
            failOnValue(key, text);
        return QByteArray::fromHex(encoded);
    }
    const auto decoded = QByteArray::fromBase64Encoding(encoded.replace('-', '+').replace('_', '/'),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        failOnValue(key, text);
    return *decoded;
}

class JsonRewriter {
public:
    JsonRewriter(size_t textSize, std::stop_token stop)
        : m_out(textSize)
        , m_stop(std::move(stop))
    {
    }

    void writeFields(ondemand::object fields, JsonObject object, int depth)
    {
        // A level of an attribute's value takes up to three objects.
        if (depth > 4 * limits::nesting)
            throw FatalError(Tr::tr("Its values are nested deeper than the limit of %1 levels.").arg(limits::nesting));
        throwIfStopped(m_stop);
        for (ondemand::field field : fields) {
            const std::string_view name = field.unescaped_key();
            const JsonKey* key = findJsonKey(object, name);
            if (!key && name.contains('_'))
                key = findJsonKey(object, inCamelCase(name));
            if (key)
                writeField(field.value(), *key, object, depth);
            else
                m_hasForeignKey |= object == JsonObject::ProfilesData;
        }
    }

    [[nodiscard]] Detection detection() const
    {
        const schema::Schema& numbers = schema::json;
        const auto as = [](Generation generation) { return Detection{Content::Profiles, jsonLayoutOf(generation)}; };
        if (!saw(JsonObject::ProfilesData, numbers.profilesData.resources))
            return {m_hasForeignKey ? Content::OtherSignal : Content::Nothing};
        if (saw(JsonObject::Profile, numbers.container.profile))
            return as(Generation::V13);
        if (saw(JsonObject::Profile, numbers.profile.strings))
            return as(Generation::V14);
        if (saw(JsonObject::ProfilesData, numbers.profilesData.strings))
            return as(Generation::V16);
        if (!saw(JsonObject::ProfilesData, numbers.profilesData.dictionary))
            return {saw(JsonObject::Profile, numbers.profile.samples) ? Content::ProfilesWithoutTables
                                                                      : Content::Nothing};
        const bool hasSlices = m_hasListOfTypes || saw(JsonObject::Sample, numbers.sample.sliceLength);
        return as(hasSlices && !saw(JsonObject::Dictionary, numbers.dictionary.stacks) ? Generation::V17
                                                                                       : Generation::V110);
    }

    [[nodiscard]] Bytes take() { return m_out.take(); }

private:
    [[nodiscard]] bool saw(JsonObject object, uint32_t number) const { return m_seen[size_t(object)] >> number & 1; }

    void writeField(ondemand::value& value, const JsonKey& key, JsonObject parent, int depth)
    {
        const ondemand::json_type type = value.type();
        if (type == ondemand::json_type::null)
            return;
        m_seen[size_t(parent)] |= uint32_t(1) << key.number;
        if (type != ondemand::json_type::array) {
            writeValue(value, key, depth);
        } else if (key.repeats && (key.kind == JsonKind::Integer || key.kind == JsonKind::Fixed)) {
            writePacked(value.get_array(), key);
        } else if (key.kind == JsonKind::Object || key.kind == JsonKind::Text) {
            m_hasListOfTypes |= key.object == JsonObject::ValueType;
            for (ondemand::value item : value.get_array())
                writeValue(item, key, depth);
        } else {
            failOnValue(key, "[…]");
        }
    }

    void writePacked(ondemand::array numbers, const JsonKey& key)
    {
        const size_t start = m_out.open(key.number);
        for (ondemand::value item : numbers) {
            const uint64_t number = integerIn(bareToken(item), key);
            if (key.kind == JsonKind::Fixed)
                m_out.fixed(number);
            else
                m_out.varint(number);
        }
        m_out.close(start);
    }

    void writeValue(ondemand::value& value, const JsonKey& key, int depth)
    {
        switch (key.kind) {
        case JsonKind::Object: {
            const size_t start = m_out.open(key.number);
            writeFields(value.get_object(), key.object, depth + 1);
            m_out.close(start);
            break;
        }
        case JsonKind::Integer:
        case JsonKind::Fixed:
        case JsonKind::Enum:
            m_out.tag(key.number, wire::Type::varint);
            m_out.varint(integerIn(bareToken(value), key));
            break;
        case JsonKind::Bool:
            m_out.tag(key.number, wire::Type::varint);
            m_out.varint(bool(value.get_bool()));
            break;
        case JsonKind::Double: {
            double number = 0;
            if (const std::string_view token = bareToken(value); !parsesAs(token, number))
                failOnValue(key, token);
            m_out.tag(key.number, wire::Type::fixed64);
            m_out.fixed(std::bit_cast<uint64_t>(number));
            break;
        }
        case JsonKind::Text: m_out.text(key.number, value.get_string()); break;
        case JsonKind::Base64:
        case JsonKind::Id: m_out.text(key.number, decodedBytes(value.get_string(), key).toStdString()); break;
        }
    }

    WireWriter m_out;
    std::stop_token m_stop;
    std::array<uint32_t, size_t(JsonObject::None)> m_seen = {}; ///< A bit for each field number.
    bool m_hasListOfTypes = false;
    bool m_hasForeignKey = false;
};

} // namespace

struct JsonTranscoder::Parser : ondemand::parser { };

JsonTranscoder::JsonTranscoder()
    : m_parser(std::make_unique<Parser>())
{
}

JsonTranscoder::~JsonTranscoder() = default;

Detection JsonTranscoder::transcode(Bytes& message, const std::stop_token& stop)
{
    const size_t size = message.size();
    message.reserve(size + jsonPadding);
    message.resize(size + jsonPadding, '\0');
    JsonRewriter rewriter(size, stop);
    try {
        ondemand::document document = m_parser->iterate(message.data(), size, message.size());
        rewriter.writeFields(document.get_object(), JsonObject::ProfilesData, 0);
        if (document.current_location().error() == simdjson::SUCCESS)
            throw Error(Tr::tr("more text follows it on the same line"));
    } catch (const simdjson::simdjson_error& failure) {
        switch (failure.error()) {
        case simdjson::MEMALLOC: throw std::bad_alloc();
        case simdjson::CAPACITY: throw FatalError(Tr::tr("A JSON message is longer than the limit of 4 GiB."));
        case simdjson::UTF8_ERROR: throw Error(Tr::tr("its text is not UTF-8"));
        case simdjson::INCORRECT_TYPE: throw Error(Tr::tr("a JSON value is of the wrong type"));
        default: throw Error(Tr::tr("it is not well-formed JSON"));
        }
    }
    message = rewriter.take();
    return rewriter.detection();
}

} // namespace emberglass::otlp
