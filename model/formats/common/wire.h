#pragma once

#include <QtEndian>

#include <protozero/pbf_reader.hpp>

#include <array>
#include <iterator>
#include <optional>
#include <string_view>
#include <vector>

/// Protobuf, field by field. OTLP's field numbers are only known at run time, and no reader needs a tree of objects.
namespace emberglass::wire {

using Type = protozero::pbf_wire_type;
using Malformed = protozero::exception;
using CutShort = protozero::end_of_buffer_exception;

struct Field {
    uint32_t number = 0;
    Type type = Type::varint;
    uint64_t value = 0; ///< Of a varint or a fixed-width field.
    std::string_view bytes = {}; ///< Of a length-delimited one.

    [[nodiscard]] bool hasBytes() const { return type == Type::length_delimited; }
};

[[nodiscard, gnu::always_inline]] inline Field takeField(protozero::pbf_reader& reader)
{
    Field field = {reader.tag(), reader.wire_type()};
    if (field.type == Type::length_delimited) {
        const protozero::data_view view = reader.get_view();
        field.bytes = {view.data(), view.size()};
    } else if (field.type == Type::varint) {
        field.value = reader.get_uint64();
    } else {
        field.value = field.type == Type::fixed64 ? reader.get_fixed64() : reader.get_fixed32();
    }
    return field;
}

/// The fields of a message, for a range-based loop. Throws Malformed.
class Fields {
public:
    explicit Fields(std::string_view message)
        : m_reader(message.data(), message.size())
    {
        ++*this;
    }

    [[nodiscard]] Fields begin() const { return *this; }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return m_field.number == 0; }
    const Field& operator*() const { return m_field; }
    [[gnu::always_inline]] Fields& operator++()
    {
        m_field = m_reader.next() ? takeField(m_reader) : Field();
        return *this;
    }

private:
    protozero::pbf_reader m_reader;
    Field m_field;
};

/// A message whose fields do not repeat, indexed by their numbers.
template <size_t Count>
class Record {
public:
    explicit Record(std::string_view message)
    {
        for (const Field& field : Fields(message)) {
            if (field.number <= Count)
                m_fields[field.number] = field;
        }
    }
    /// Number 0 is always absent.
    const Field& operator[](size_t number) const { return m_fields[number]; }
    [[nodiscard]] bool has(size_t number) const { return m_fields[number].number != 0; }

private:
    std::array<Field, Count + 1> m_fields = {};
};

/// Appends the numbers of a repeated varint field, packed or not.
template <typename List>
void appendVarints(const Field& field, List& list)
{
    if (!field.hasBytes())
        list.push_back(field.value);
    // Lengths vary at random, so this goes byte by byte with no branch on them.
    size_t count = list.size();
    list.resize(count + field.bytes.size());
    auto* const items = list.data();
    uint64_t value = 0;
    unsigned shift = 0;
    for (const char byte : field.bytes) {
        const uint64_t goesOn = uint64_t(int64_t(int8_t(byte)) >> 7);
        value |= uint64_t(byte & 0x7F) << shift % 64;
        items[count] = value;
        count += goesOn + 1;
        value &= goesOn;
        shift = (shift + 7) & goesOn;
    }
    list.resize(count);
    if (shift != 0)
        throw CutShort();
}

/// The same for fixed-width numbers.
template <typename Number, typename List>
void appendFixed(const Field& field, List& list)
{
    if (!field.hasBytes())
        list.push_back(Number(field.value));
    if (field.bytes.size() % sizeof(Number) != 0)
        throw CutShort();
    for (size_t at = 0; at < field.bytes.size(); at += sizeof(Number))
        list.push_back(qFromLittleEndian<Number>(field.bytes.data() + at));
}

/// A message as far as the head of a file shows it.
struct Glimpse {
    std::vector<Field> fields;
    bool lastIsCut = false;

    [[nodiscard]] bool isCut(const Field& field) const { return lastIsCut && &field == &fields.back(); }
    [[nodiscard]] bool allHaveBytes(uint32_t greatestNumber) const;
};

/// Nothing if the bytes are no message. With `mayBeCut`, they may end anywhere.
[[nodiscard]] std::optional<Glimpse> glimpse(std::string_view bytes, bool mayBeCut);

} // namespace emberglass::wire
