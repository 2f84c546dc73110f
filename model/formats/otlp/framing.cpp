#include "formats/otlp/framing.h"

#include "formats/otlp/message.h"
#include "proto/pprof.h"
#include "sources/unpack.h"

namespace emberglass::otlp {
namespace {

constexpr std::string_view jsonSpace = " \t\r\n";
constexpr size_t lengthSize = 4;
constexpr size_t scanBlockSize = 1 << 20;

std::string_view afterJsonSpace(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(jsonSpace), text.size()));
}

bool hasJsonKey(std::string_view text, std::string_view quotedKey)
{
    const size_t at = text.find(quotedKey);
    return at != std::string_view::npos && afterJsonSpace(text.substr(at + quotedKey.size())).starts_with(':');
}

bool looksLikeJsonMessage(std::string_view text)
{
    // The tables may come first, and fill the head.
    constexpr std::array keys = {R"("resourceProfiles")", R"("resource_profiles")", R"("resourceSpans")",
                                 R"("resourceMetrics")",  R"("resourceLogs")",      R"("attributeTable")",
                                 R"("mappingTable")",     R"("locationTable")",     R"("functionTable")"};
    if (!startsAsJson(text))
        return false;
    const std::string_view firstKey = afterJsonSpace(afterJsonSpace(text).substr(1));
    if (firstKey.starts_with(R"("dictionary")")
        && (hasJsonKey(text, R"("stringTable")") || hasJsonKey(text, R"("stackTable")")))
        return true;
    return std::ranges::any_of(keys, [&](std::string_view key) { return hasJsonKey(text, key); });
}

/// Whether `field` is a message of only length-delimited fields up to `greatestNumber`, of which one passes `test`.
template <typename Test>
bool anyChild(const wire::Field& field, bool isCut, uint32_t greatestNumber, const Test& test)
{
    const std::optional<wire::Glimpse> inside = wire::glimpse(field.bytes, isCut);
    return inside && inside->allHaveBytes(greatestNumber)
        && std::ranges::any_of(inside->fields,
                               [&](const wire::Field& child) { return test(child, inside->isCut(child)); });
}

bool looksLikeResourceProfiles(const wire::Field& field, bool isCut)
{
    const auto isMessage
        = [](const wire::Field& item, bool itemIsCut) { return wire::glimpse(item.bytes, itemIsCut).has_value(); };
    const auto isPair = [](const wire::Field& pair, bool pairIsCut) {
        return anyChild(pair, pairIsCut, common.pair.value,
                        [](const wire::Field& part, bool) { return part.number == common.pair.value; });
    };
    return anyChild(field, isCut, common.resourceProfiles.schemaUrl, [&](const wire::Field& child, bool childIsCut) {
        if (child.number == common.resourceProfiles.resource)
            return anyChild(child, childIsCut, common.resource.attributes, isPair);
        return child.number == common.resourceProfiles.scopes
            && anyChild(child, childIsCut, common.scopeProfiles.schemaUrl, isMessage);
    });
}

bool looksLikeBinaryMessage(std::string_view bytes)
{
    constexpr uint32_t greatestTable = schema::v1_6.profilesData.units;
    const std::optional<wire::Glimpse> top = wire::glimpse(bytes, true);
    if (!top || !top->allHaveBytes(greatestTable))
        return false;
    // A dictionary that comes first can fill the head. pprof's field 2, a sample, is never as large or as varied.
    if (top->fields.size() == 1 && top->fields[0].number == common.profilesData.dictionary) {
        constexpr size_t largerThanSample = 64 << 10;
        return anyChild(top->fields[0], top->lastIsCut, greatestTable, [&](const wire::Field& table, bool isCut) {
            return !isCut && (table.number > proto::pprof::Sample::greatest || bytes.size() > largerThanSample);
        });
    }
    return std::ranges::any_of(top->fields, [&](const wire::Field& field) {
        return field.number == common.profilesData.resources && looksLikeResourceProfiles(field, top->isCut(field));
    });
}

bool looksLengthFramed(const Head& head)
{
    for (std::string_view rest = head.bytes; rest.size() > lengthSize;) {
        const auto length = qFromBigEndian<uint32_t>(rest.data());
        // Only the first byte of a huge length can also start text or protobuf.
        if (uint8_t(rest[0]) >= 8 && length > head.fileSize)
            return false;
        const std::string_view message = rest.substr(lengthSize, length);
        if (isZstd(message) || looksLikeJsonMessage(message) || looksLikeBinaryMessage(message))
            return true;
        if (length > 2) // An empty message, or `{}`, decides nothing.
            return false;
        rest.remove_prefix(lengthSize + message.size());
    }
    return false;
}

std::vector<Extent> findLengthFramed(const Input& input, const std::stop_token& stop)
{
    std::vector<Extent> extents;
    Bytes scratch;
    std::string_view block;
    for (uint64_t offset = 0, blockStart = 0; offset < input.size();) {
        throwIfStopped(stop);
        if (offset + lengthSize > blockStart + block.size()) {
            constexpr size_t lookAhead = 4096;
            blockStart = offset;
            block = input.read(offset, lookAhead, scratch);
        }
        const uint64_t left = input.size() - offset;
        const uint64_t size = left < lengthSize ? 0 : qFromBigEndian<uint32_t>(block.data() + (offset - blockStart));
        if (lengthSize + size > left)
            extents.push_back({.offset = offset, .isCut = true});
        else if (size > 0)
            extents.push_back({.offset = offset + lengthSize, .size = size});
        offset += lengthSize + size;
    }
    return extents;
}

/// A message ends where a line that starts with `{` follows anything but `[`, `,` or `:`. That never happens within
/// valid JSON, and it also finds the message after most that were cut short.
std::vector<Extent> findJsonDocuments(const Input& input, const std::stop_token& stop)
{
    std::vector<Extent> extents;
    Bytes scratch;
    uint64_t line = 1;
    char lastMark = '}';
    bool lineIsBlank = true;
    for (uint64_t offset = 0; offset < input.size(); offset += scanBlockSize) {
        throwIfStopped(stop);
        const std::string_view block = input.read(offset, scanBlockSize, scratch);
        for (size_t at = 0; at < block.size();) {
            const size_t end = std::min(block.find('\n', at), block.size());
            const std::string_view text = afterJsonSpace(block.substr(at, end - at));
            if (!text.empty()) {
                const bool continues = lastMark == '[' || lastMark == ',' || lastMark == ':';
                const bool starts = text.starts_with('{') && (!continues || text.starts_with(R"({"resourceProfiles")"));
                if (extents.empty() || (lineIsBlank && starts))
                    extents.push_back({.offset = offset + (text.data() - block.data()), .line = line});
                lastMark = text[text.find_last_not_of(jsonSpace)];
                lineIsBlank = false;
            }
            if (end < block.size()) {
                ++line;
                lineIsBlank = true;
            }
            at = end + 1;
        }
    }
    for (size_t i = 0; i < extents.size(); ++i)
        extents[i].size = (i + 1 < extents.size() ? extents[i + 1].offset : input.size()) - extents[i].offset;
    return extents;
}

bool hasStringTable(std::string_view dictionary)
{
    const std::optional<wire::Glimpse> tables = wire::glimpse(dictionary, true);
    return tables && std::ranges::any_of(tables->fields, [](const wire::Field& table) {
               return table.number == common.dictionary.strings;
           });
}

} // namespace

bool startsAsJson(std::string_view bytes)
{
    // Protobuf can start with the same bytes, a line feed and then `{` as a length, but soon has a control character.
    const std::string_view text = afterJsonSpace(bytes);
    if (!text.starts_with('{'))
        return false;
    const std::string_view inside = afterJsonSpace(text.substr(1));
    const auto isControl = [](char byte) { return uint8_t(byte) < ' ' && !jsonSpace.contains(byte); };
    return (inside.starts_with('"') || inside.starts_with('}'))
        && (bytes.starts_with('{') || std::ranges::none_of(bytes.substr(0, 256), isControl));
}

std::optional<Framing> framingOf(const Head& head)
{
    if (looksLikeJsonMessage(head.bytes))
        return Framing::Json;
    if (looksLikeBinaryMessage(head.bytes))
        return Framing::Bare;
    return looksLengthFramed(head) ? std::optional(Framing::Lengths) : std::nullopt;
}

std::vector<Extent> findMessages(const Input& input, Framing framing, const std::stop_token& stop)
{
    if (framing == Framing::Bare)
        return {{.size = input.size()}};
    return framing == Framing::Json ? findJsonDocuments(input, stop) : findLengthFramed(input, stop);
}

std::vector<std::string_view> splitJoinedMessages(std::string_view bytes)
{
    std::vector<std::string_view> messages;
    const char* start = bytes.data();
    const char* previousEnd = start;
    const char* dictionaryEnd = nullptr;
    bool dictionaryLeads = false;
    const std::optional<wire::Glimpse> top = wire::glimpse(bytes, true);
    if (!top)
        return {bytes};
    for (const wire::Field& field : std::span(top->fields).first(top->fields.size() - top->lastIsCut)) {
        if (!field.hasBytes() || field.number > common.profilesData.dictionary)
            return {bytes};
        const char* end = field.bytes.data() + field.bytes.size();
        if (field.number == common.profilesData.dictionary) {
            if (!dictionaryEnd) {
                dictionaryLeads = previousEnd == start;
            } else if (hasStringTable(field.bytes) && previousEnd != dictionaryEnd) {
                const char* boundary = dictionaryLeads ? previousEnd : dictionaryEnd;
                messages.emplace_back(std::exchange(start, boundary), boundary);
            }
            dictionaryEnd = end;
        }
        previousEnd = end;
    }
    // What follows a dictionary that came last is the next message, cut short.
    if (dictionaryEnd && !dictionaryLeads && previousEnd != bytes.data() + bytes.size())
        messages.emplace_back(std::exchange(start, dictionaryEnd), dictionaryEnd);
    messages.emplace_back(start, bytes.data() + bytes.size());
    return messages;
}

} // namespace emberglass::otlp
