#include "formats/jfr/chunk.h"

#include "base/decimal.h"
#include "base/inputlimits.h"

#include <algorithm>

namespace emberglass::jfr {
namespace {

enum StringForm : uint8_t { Null, Empty, Pooled, Utf8, Utf16, Latin1 };

struct Extent {
    int depth = 0;
    size_t fields = 0;
};

/// Every value must take at least a byte and be finite, or else reading a small file could take for ever.
Extent checkedExtent(const Type& type, boost::unordered_flat_map<const Type*, Extent>& known, int depth)
{
    if (const auto found = known.find(&type); found != known.end())
        return found->second;
    Extent extent;
    for (const Field& field : type.fields) {
        Extent inner = {0, 1};
        if (field.encoding == Encoding::Struct && depth <= limits::nesting)
            inner = checkedExtent(*field.type, known, depth + 1);
        extent = {std::max(extent.depth, inner.depth + 1), extent.fields + inner.fields};
        if (inner.fields == 0 || depth + extent.depth > limits::nesting || extent.fields > limits::attributesPerType)
            throw Error(
                Tr::tr("Its metadata has a type that is empty, holds itself, or is nested beyond the limit of %1.")
                    .arg(limits::nesting));
    }
    return known[&type] = extent;
}

} // namespace

Chunk::Chunk(std::string_view bytes, uint64_t fileOffset)
    : m_bytes(bytes, fileOffset)
{
}

void Chunk::checkTypes()
{
    if (ticksPerSecond <= 0)
        m_bytes.failAsDamaged();
    boost::unordered_flat_map<const Type*, Extent> extents;
    for (Type& type : types) {
        checkedExtent(type, extents, 0);
        type.isSimple &= type.fields.size() == 1;
        type.isAllVarints = std::ranges::all_of(
            type.fields, [](const Field& field) { return field.encoding == Encoding::Varint && !field.isArray; });
    }
}

void Chunk::indexPool(ByteCursor& in, Type& type, int64_t ticks) const
{
    const size_t count = takeCount(in);
    if (type.pool.empty() && !isLegacy)
        type.pool.reserve(std::min<size_t>(count, 1 << 20));
    for (size_t i = 0; i < count; ++i) {
        const auto key = uint64_t(takeNumber(in, type.key));
        const PoolEntry entry = {in.fileOffset() - m_bytes.fileOffset(), ticks};
        if (isLegacy)
            type.history[key].push_back(entry);
        else
            type.pool.try_emplace(key, entry);
        skipStructs(in, type, 1);
    }
}

int64_t Chunk::scaledTicks(int64_t ticks) const
{
    constexpr double most = 9.2e18;
    return int64_t(std::clamp(double(ticks) / (double(ticksPerSecond) / 1e9), -most, most));
}

int64_t Chunk::takeFixedNumber(ByteCursor& in, const Field& field) const
{
    switch (field.encoding) {
    case Encoding::Bool: return in.fixed<uint8_t>() != 0;
    case Encoding::Double: return in.fixed<int64_t>();
    case Encoding::Float: return std::bit_cast<int64_t>(double(std::bit_cast<float>(in.fixed<uint32_t>())));
    case Encoding::Fixed: {
        uint64_t number = 0;
        for (const char byte : in.bytes(field.bits / 8))
            number = number << 8 | uint8_t(byte);
        return extended(number, field);
    }
    default: skipItem(in, field); return 0;
    }
}

std::optional<std::string> Chunk::takeString(ByteCursor& in, Encoding encoding, bool mayBePooled) const
{
    if (encoding == Encoding::LegacyUtf8)
        return fromModifiedUtf8(in.bytes(in.fixed<uint16_t>()));
    switch (encoding == Encoding::LegacyUtf16 ? uint8_t(Utf16) : in.fixed<uint8_t>()) {
    case Null: return {};
    case Empty: return std::string();
    case Pooled: {
        const uint64_t key = hasVarints ? in.varint() : in.fixed<uint64_t>();
        Object text = stringType && mayBePooled ? pooled(*stringType, key, 0) : Object();
        return text ? takeString(text.at, Encoding::String, false) : std::nullopt;
    }
    case Utf8: return fromModifiedUtf8(in.bytes(takeCount(in)));
    case Utf16: {
        std::u16string units(takeCount(in), u'\0');
        std::ranges::generate(units, [&] { return char16_t(hasVarints ? in.varint() : in.fixed<uint16_t>()); });
        return fromUtf16(units);
    }
    case Latin1: return QString::fromLatin1(QByteArrayView(in.bytes(takeCount(in)))).toStdString();
    default: in.failAsDamaged();
    }
}

void Chunk::skipItem(ByteCursor& in, const Field& field) const
{
    if (field.encoding == Encoding::Struct) {
        skipStructs(in, *field.type, 1);
    } else if (field.encoding == Encoding::String && in.remaining() > 0 && *in.position() == Utf8) {
        in.bytes(1);
        in.bytes(takeCount(in));
    } else if (field.encoding >= Encoding::String) {
        takeString(in, field.encoding, false);
    } else {
        takeNumber(in, field);
    }
}

void Chunk::skip(ByteCursor& in, const Field& field) const
{
    size_t count = field.isArray ? takeCount(in) : 1;
    if (field.encoding == Encoding::Struct)
        skipStructs(in, *field.type, std::exchange(count, 0));
    for (; count > 0; --count)
        skipItem(in, field);
}

void Chunk::skipStructs(ByteCursor& in, const Type& type, size_t count) const
{
    if (type.isAllVarints) {
        ByteCursor local = in; // Stays in registers.
        local.skipVarints(std::exchange(count, 0) * type.fields.size());
        in = local;
    }
    for (; count > 0; --count) {
        for (const Field& field : type.fields)
            skip(in, field);
    }
}

Object Chunk::pooled(const Type& type, uint64_t key, int64_t ticks) const
{
    if (const auto found = type.pool.find(key); found != type.pool.end())
        return {&type, at(found->second.offset), 0};
    const auto values = type.history.find(key);
    if (values == type.history.end())
        return {};
    // A checkpoint describes what came before it.
    const auto entry = std::ranges::lower_bound(values->second, ticks, {}, &PoolEntry::ticks);
    return entry == values->second.end() ? Object() : Object{&type, at(entry->offset), entry->ticks};
}

Object Chunk::objectOf(Member member) const
{
    if (!member.field || !member.field->type)
        return {};
    if (!member.field->isKey)
        return {member.field->type, member.at, member.ticks};
    return pooled(*member.field->type, takeNumber(member.at, *member.field), member.ticks);
}

int64_t Chunk::numberOf(Member member, int64_t fallback) const
{
    return member.field && !member.field->isArray ? takeNumber(member.at, *member.field) : fallback;
}

std::optional<std::string> Chunk::textOf(Member member, int depth) const
{
    if (!member.field || !member.field->isArray)
        return textOfItem(member, depth);
    if (depth > 1) // Arrays of arrays through a pool could multiply without bound.
        return {};
    std::string list;
    for (size_t count = takeCount(member.at); count > 0; --count) {
        list += textOfItem(member, depth + 2).value_or("null") + (count > 1 ? ", " : "");
        skipItem(member.at, *member.field);
        if (list.size() > size_t(limits::sourceFileBytes))
            member.at.failAsDamaged();
    }
    return '[' + list + ']';
}

std::optional<std::string> Chunk::textOfItem(Member item, int depth) const
{
    if (!item.field)
        return {};
    if (item.field->type)
        return textOf(objectOf(item), depth + 1);
    if (item.field->encoding >= Encoding::String)
        return takeString(item.at, item.field->encoding);
    const int64_t number = takeNumber(item.at, *item.field);
    if (item.field->encoding == Encoding::Bool)
        return number ? "true" : "false";
    if (item.field->encoding == Encoding::Float || item.field->encoding == Encoding::Double)
        return doubleText(std::bit_cast<double>(number));
    return item.field->isUnsigned ? std::to_string(uint64_t(number)) : std::to_string(number);
}

std::optional<std::string> Chunk::textOf(const Object& object, int depth) const
{
    constexpr int deepest = 6; // Pooled values may refer to each other in cycles.
    if (!object || depth > deepest)
        return {};
    const auto text = [&](std::string_view name) { return textOf(member(object, name), depth); };
    if (object.type->nature == Nature::Thread && !object.type->isSimple) {
        for (const std::string_view name : {"javaName", "osName", "name"}) {
            if (auto found = text(name); found && !found->empty())
                return found;
        }
        return numberOf(member(object, "virtual")) ? std::optional<std::string>("[virtual threads]") : std::nullopt;
    }
    std::optional<std::string> name = text(object.type->isSimple ? object.type->fields[0].name : "name");
    if (name && object.type->nature == Nature::Class)
        std::ranges::replace(*name, '/', '.');
    if (name && member(object, "descriptor").field) // A method.
        return text("type").value_or("") + '.' + *name;
    return name ? name : text("type");
}

} // namespace emberglass::jfr
