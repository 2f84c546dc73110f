#include "base/inputlimits.h"
#include "formats/jfr/chunk.h"

#include <charconv>

namespace emberglass::jfr {
namespace {

struct Element {
    std::string_view name;
    std::vector<std::pair<std::string_view, std::string_view>> attributes;
    std::vector<Element> children;

    std::string_view operator[](std::string_view key) const
    {
        const auto found = std::ranges::find_if(attributes, [&](const auto& pair) { return pair.first == key; });
        return found == attributes.end() ? std::string_view() : found->second;
    }
    [[nodiscard]] uint64_t id(std::string_view key) const
    {
        const std::string_view text = (*this)[key];
        int64_t number = -1;
        std::from_chars(text.data(), text.data() + text.size(), number);
        return number;
    }
};

struct Primitive {
    std::string_view name;
    Encoding encoding;
    uint8_t bits;
};

constexpr std::array<Primitive, 9> primitives = {{
    {"boolean", Encoding::Bool, 8},
    {"byte", Encoding::Fixed, 8},
    {"char", Encoding::Varint, 16},
    {"short", Encoding::Varint, 16},
    {"int", Encoding::Varint, 32},
    {"long", Encoding::Varint, 64},
    {"float", Encoding::Float, 32},
    {"double", Encoding::Double, 64},
    {"java.lang.String", Encoding::String, 64},
}};

class LayoutReader {
public:
    explicit LayoutReader(Chunk& chunk)
        : m_chunk(chunk)
    {
    }

    void read()
    {
        ByteCursor header = m_chunk.at(16);
        const auto lastCheckpoint = header.fixed<uint64_t>();
        const auto metadata = header.fixed<uint64_t>();
        m_chunk.startNanoseconds = header.fixed<int64_t>();
        header.bytes(8);
        m_chunk.startTicks = header.fixed<int64_t>();
        m_chunk.ticksPerSecond = header.fixed<int64_t>();
        m_chunk.hasVarints = header.fixed<uint32_t>() & 1;
        m_long.encoding = m_chunk.hasVarints ? Encoding::Varint : Encoding::Fixed;
        readMetadata(recordAt(metadata, 0));
        m_chunk.checkTypes();
        for (uint64_t offset = lastCheckpoint;;) {
            const int64_t delta = readCheckpoint(recordAt(offset, 1));
            if (delta == 0)
                break;
            if (delta > 0)
                m_chunk.at(offset).failAsDamaged();
            offset += delta;
        }
    }

private:
    int64_t takeLong(ByteCursor& in) const { return m_chunk.takeNumber(in, m_long); }

    /// Metadata and checkpoints both begin with a start and a duration, which this steps over.
    [[nodiscard]] ByteCursor recordAt(uint64_t offset, uint64_t expectedId) const
    {
        ByteCursor in = m_chunk.at(offset);
        auto [id, body] = m_chunk.takeRecord(in);
        if (id != expectedId)
            body.failAsDamaged();
        takeLong(body);
        takeLong(body);
        return body;
    }

    int64_t readCheckpoint(ByteCursor in)
    {
        const int64_t delta = takeLong(in);
        in.bytes(1);
        for (size_t pools = m_chunk.takeCount(in); pools > 0; --pools) {
            Type* type = valueOr(m_chunk.typesById, uint64_t(takeLong(in)));
            if (type)
                m_chunk.indexPool(in, *type, 0);
            else if (m_chunk.takeCount(in) > 0)
                in.fail(Tr::tr("A pool has a type that the metadata lacks"));
        }
        return delta;
    }

    Element takeElement(ByteCursor& in, int depth)
    {
        const auto takeText = [&]() -> std::string_view {
            const uint64_t index = m_chunk.hasVarints ? in.varint() : in.fixed<uint32_t>();
            if (index >= m_strings.size() || depth > limits::nesting)
                in.failAsDamaged();
            return m_strings[index];
        };
        Element element = {takeText(), {}, {}};
        constexpr size_t usualAttributes = 4;
        element.attributes.reserve(usualAttributes);
        for (size_t count = m_chunk.takeCount(in); count > 0; --count) {
            const std::string_view key = takeText();
            element.attributes.emplace_back(key, takeText());
        }
        for (size_t count = m_chunk.takeCount(in); count > 0; --count)
            element.children.push_back(takeElement(in, depth + 1));
        return element;
    }

    void readMetadata(ByteCursor in)
    {
        takeLong(in);
        for (size_t count = m_chunk.takeCount(in); count > 0; --count)
            m_strings.push_back(m_chunk.takeString(in, Encoding::String).value_or(""));
        const Element root = takeElement(in, 0);
        std::vector<const Element*> classes;
        for (const Element& section : root.children) {
            for (const Element& element : section.children) {
                if (element.name == "class") {
                    classes.push_back(&element);
                    declare(element);
                }
            }
        }
        for (size_t i = 0; i < classes.size(); ++i)
            define(m_chunk.types[i], *classes[i], in);
    }

    void declare(const Element& element)
    {
        Type& type = m_chunk.types.emplace_back(Type{std::string(element["name"])});
        for (const auto& [old, current] :
             {std::pair("com.oracle.jdk.", "jdk."), std::pair("com.oracle.jfr.types.", "jdk.types.")}) {
            if (type.name.starts_with(old))
                type.name.replace(0, std::strlen(old), current);
        }
        type.isEvent = element["superType"] == "jdk.jfr.Event";
        type.isSimple = element["simpleType"] == "true";
        type.key = m_long;
        if (type.name == "java.lang.Thread")
            type.nature = Nature::Thread;
        else if (type.name == "java.lang.Class")
            type.nature = Nature::Class;
        else if (type.name == "jdk.types.StackTrace")
            type.nature = Nature::StackTrace;
        else if (type.name == "java.lang.String")
            m_chunk.stringType = &type;
        m_chunk.typesById[element.id("id")] = &type;
    }

    bool makePrimitive(Field& field, const Type& type) const
    {
        const auto* primitive = std::ranges::find(primitives, type.name, &Primitive::name);
        if (primitive == primitives.end())
            return false;
        field.encoding = primitive->encoding == Encoding::Varint ? m_long.encoding : primitive->encoding;
        field.bits = primitive->bits;
        field.isUnsigned = type.name == "char";
        return true;
    }

    void define(Type& type, const Element& element, const ByteCursor& place)
    {
        if (Field itself = {"value"}; makePrimitive(itself, type)) { // So that it can have a pool.
            type.fields = {itself};
            type.isSimple = true;
            return;
        }
        for (const Element& child : element.children) {
            if (child.name == "field")
                type.fields.push_back(fieldOf(child, place));
            else if (annotationName(child) == "jdk.jfr.Label")
                type.label = child["value"];
            else if (annotationName(child) == "jdk.jfr.Description")
                type.description = child["value"];
            else if (annotationName(child) == "jdk.jfr.Period")
                type.isPeriodic = true;
        }
        for (Field& field : type.fields) {
            if (type.isEvent && field.name == "startTime" && !field.type && !field.isArray)
                field.role = TimeRole::StartTime;
        }
    }

    [[nodiscard]] std::string_view annotationName(const Element& element) const
    {
        const Type* type = element.name == "annotation" ? valueOr(m_chunk.typesById, element.id("class")) : nullptr;
        return type ? std::string_view(type->name) : std::string_view();
    }

    [[nodiscard]] Field fieldOf(const Element& element, const ByteCursor& place) const
    {
        Field field = {.name = std::string(element["name"]),
                       .encoding = m_long.encoding,
                       .isArray = element["dimension"] == "1",
                       .isKey = element["constantPool"] == "true"};
        const Type* type = valueOr(m_chunk.typesById, element.id("class"));
        if (!type)
            place.fail(Tr::tr("A field has a type that the metadata lacks"));
        if (field.isKey || !makePrimitive(field, *type)) {
            field.type = type;
            field.encoding = field.isKey ? field.encoding : Encoding::Struct;
        }
        std::string label;
        for (const Element& annotation : element.children) {
            if (annotationName(annotation) == "jdk.jfr.Label")
                label = annotation["value"];
            annotate(field, annotationName(annotation), annotation["value"]);
        }
        field.description = label + (label.empty() || field.description.empty() ? "" : ": ") + field.description;
        return field;
    }

    static void annotate(Field& field, std::string_view name, std::string_view value)
    {
        if (name == "jdk.jfr.Description") {
            field.description = value;
        } else if (name == "jdk.jfr.Unsigned") {
            field.isUnsigned = true;
        } else if (name == "jdk.jfr.Timespan") {
            field.content = value == "TICKS" ? Content::TickSpan : Content::Span;
            field.nanosecondsPerUnit = value == "SECONDS" ? 1'000'000'000
                : value == "MILLISECONDS"                 ? 1'000'000
                : value == "MICROSECONDS"                 ? 1'000
                                                          : 1;
        } else if (name == "jdk.jfr.Timestamp") {
            field.content = value == "TICKS" ? Content::TickTime : Content::EpochMillis;
        } else if (name == "jdk.jfr.DataAmount" && field.content != Content::Frequency) {
            field.content = value == "BITS" ? Content::Bits : Content::Size;
        } else if (name == "jdk.jfr.Percentage") {
            field.content = Content::Fraction;
        } else if (name == "jdk.jfr.Frequency") {
            field.content = Content::Frequency;
        } else if (name == "jdk.jfr.MemoryAddress") {
            field.content = Content::Address;
        }
    }

    Chunk& m_chunk;
    Field m_long;
    std::vector<std::string> m_strings;
};

} // namespace

void readLayout(Chunk& chunk)
{
    LayoutReader(chunk).read();
}

} // namespace emberglass::jfr
