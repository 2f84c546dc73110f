#include "formats/jfr/fieldvalues.h"

#include "base/decimal.h"
#include "base/tr.h"
#include "base/units.h"
#include "formats/jfr/rootpaths.h"

namespace emberglass::jfr {
namespace {

bool isFloating(const Field& field)
{
    return field.encoding == Encoding::Float || field.encoding == Encoding::Double;
}

bool isTimeField(const Field& field)
{
    return field.content >= Content::Span && field.content <= Content::TickTime;
}

bool isIdentifier(std::string_view name)
{
    return name == "id" || name == "pid" || name == "port" || name.ends_with("Id") || name.ends_with("ID");
}

bool hasOwnName(const Type& type)
{
    return type.isSimple || type.nature == Nature::Thread
        || std::ranges::find(type.fields, "name", &Field::name) != type.fields.end();
}

class PooledColumns {
public:
    PooledColumns(EventType& type, const std::shared_ptr<const Codes>& codes, const Chunk& chunk,
                  ProfileBuilder& builder)
        : m_type(type)
        , m_codes(codes)
        , m_chunk(chunk)
        , m_builder(builder)
    {
    }

    void add(const std::string& key, const Field& field, std::span<const Object> objects, int depth)
    {
        const Type& type = *field.type;
        addColumn(attributeFor(field, key), objects,
                  [&](const Object& object) { return textCell(m_chunk.textOf(object)); });
        if (type.nature == Nature::Class && depth == 0) {
            addColumn({.key = key + ".sourceName",
                       .kind = ValueKind::Text,
                       .description = Tr::tr("The class as Java source writes it, such as byte[]").toStdString()},
                      objects, [&](const Object& object) {
                          return object ? textCell(asInSource(m_chunk.textOf(object).value_or(""))) : std::nullopt;
                      });
        }
        if (type.name == "jdk.types.OldObject" && depth == 0) {
            addColumn({.key = key + ".holder",
                       .kind = ValueKind::Text,
                       .description = Tr::tr("What keeps it alive").toStdString()},
                      objects, [&](const Object& object) { return textCell(rootPathOf(object, m_chunk).holder); });
            addColumn({.key = key + ".path",
                       .kind = ValueKind::Text,
                       .description = Tr::tr("The references that lead from it towards a GC root").toStdString()},
                      objects, [&](const Object& object) { return textCell(rootPathOf(object, m_chunk).path); });
        }
        // The parts of parts are of use only where a value has no name to stand for them.
        constexpr int deepest = 2;
        if (type.isSimple || type.nature == Nature::StackTrace || depth >= deepest || (depth > 0 && hasOwnName(type)))
            return;
        for (const Field& part : type.fields) {
            if (part.name != "name")
                addPart(key + '.' + part.name, part, objects, depth);
        }
    }

private:
    std::optional<Cell> textCell(const std::optional<std::string>& text)
    {
        m_builder.countItems(text ? text->size() / 8 : 0);
        return text ? std::optional<Cell>(m_builder.string(*text)) : std::nullopt;
    }

    void addPart(const std::string& key, const Field& part, std::span<const Object> objects, int depth)
    {
        if (part.type && !part.isArray) {
            std::vector<Object> inner;
            for (const Object& object : objects)
                inner.push_back(m_chunk.objectOf(m_chunk.member(object, part.name)));
            add(key, part, inner, depth + 1);
            return;
        }
        Attribute attribute = attributeFor(part, key);
        attribute.isMeasure = false;
        addColumn(attribute, objects, [&](const Object& object) -> std::optional<Cell> {
            const Member member = m_chunk.member(object, part.name);
            if (!member.field)
                return {};
            return attribute.kind == ValueKind::Text ? textCell(m_chunk.textOf(member))
                                                     : cellFor(m_chunk, part, m_chunk.numberOf(member));
        });
    }

    template <typename CellOf>
    void addColumn(Attribute attribute, std::span<const Object> objects, CellOf cellOf)
    {
        countColumn(m_builder, m_type.attributes.size(), attribute.key, attribute.description);
        m_builder.countItems(objects.size());
        Values values;
        for (const Object& object : objects)
            values.append(cellOf(object));
        m_type.addColumn(std::move(attribute), Column::of(std::move(values), m_codes));
    }

    EventType& m_type;
    const std::shared_ptr<const Codes>& m_codes;
    const Chunk& m_chunk;
    ProfileBuilder& m_builder;
};

} // namespace

void countColumn(ProfileBuilder& builder, size_t earlierColumns, std::string_view key, std::string_view description)
{
    builder.countItems(sizeof(Attribute) + earlierColumns + key.size() + description.size());
}

Attribute attributeFor(const Field& field, std::string key)
{
    Attribute attribute = {.key = std::move(key), .description = field.description};
    if (field.isArray || field.type || field.encoding >= Encoding::String || field.encoding == Encoding::Bool) {
        attribute.kind = field.encoding == Encoding::Bool && !field.isArray ? ValueKind::Bool : ValueKind::Text;
        return attribute;
    }
    const bool isUnsigned = field.content == Content::Address || (field.isUnsigned && !isTimeField(field));
    attribute.kind = isFloating(field) ? ValueKind::Double : isUnsigned ? ValueKind::Unsigned : ValueKind::Signed;
    switch (field.content) {
    case Content::None: attribute.isMeasure = !isIdentifier(field.name); break;
    case Content::Span:
    case Content::TickSpan:
        attribute.unit = units::nanoseconds;
        attribute.isMeasure = true;
        break;
    case Content::Size:
    case Content::Bits:
        attribute.unit = field.content == Content::Bits ? "bits" : units::bytes;
        attribute.isMeasure = true;
        break;
    case Content::EpochMillis:
    case Content::TickTime: attribute.unit = units::date; break;
    case Content::Fraction: attribute.unit = units::fraction; break;
    case Content::Frequency: attribute.unit = units::hertz; break;
    case Content::Address: attribute.unit = units::address; break;
    }
    return attribute;
}

std::optional<Cell> cellFor(const Chunk& chunk, const Field& field, int64_t number)
{
    if (!isTimeField(field))
        return number;
    const int64_t factor = field.content == Content::EpochMillis ? 1'000'000 : field.nanosecondsPerUnit;
    if (isFloating(field))
        return Value::ofDouble(std::bit_cast<double>(number) * double(factor)).cell;
    if (number == std::numeric_limits<int64_t>::min())
        return {};
    if (number == std::numeric_limits<int64_t>::max())
        return number;
    if (field.content == Content::TickTime)
        return chunk.timeOfTicks(number);
    return field.content == Content::TickSpan ? chunk.spanOfTicks(number) : saturated(Int128(number) * factor);
}

void addPooledColumns(EventType& type, const std::string& key, const Field& field, std::span<const Object> objects,
                      const std::shared_ptr<const Codes>& codes, const Chunk& chunk, ProfileBuilder& builder)
{
    PooledColumns(type, codes, chunk, builder).add(key, field, objects, 0);
}

} // namespace emberglass::jfr
