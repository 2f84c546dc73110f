#include "base/decimal.h"
#include "formats/jfr/chunk.h"

namespace emberglass::jfr {
namespace {

enum DataType : uint8_t {
    Boolean,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    Float32,
    Float64,
    Utf,
    Text,
    Array,
    Struct,
    StructArray
};
enum ContentType : uint32_t {
    NoContent,
    ByteCount,
    EpochMs,
    Millis,
    Nanos,
    Ticks,
    Pointer,
    OsThread,
    JavaThread,
    Trace,
    JavaClass,
    Ratio
};

std::string currentName(const std::string& path)
{
    static const HashMap<std::string_view, std::string_view> names = {
        {"vm/prof/execution_sample", "jdk.ExecutionSample"},
        {"java/object_alloc_in_new_TLAB", "jdk.ObjectAllocationInNewTLAB"},
        {"java/object_alloc_outside_TLAB", "jdk.ObjectAllocationOutsideTLAB"},
        {"java/monitor_enter", "jdk.JavaMonitorEnter"},
        {"java/monitor_wait", "jdk.JavaMonitorWait"},
        {"java/thread_park", "jdk.ThreadPark"},
        {"java/thread_sleep", "jdk.ThreadSleep"},
        {"java/file_read", "jdk.FileRead"},
        {"java/file_write", "jdk.FileWrite"},
        {"java/socket_read", "jdk.SocketRead"},
        {"java/socket_write", "jdk.SocketWrite"},
        {"java/exception_throw", "jdk.JavaExceptionThrow"},
        {"java/error_throw", "jdk.JavaErrorThrow"},
    };
    return std::string(valueOr(names, std::string_view(path), path));
}

class LegacyLayoutReader {
public:
    explicit LegacyLayoutReader(Chunk& chunk)
        : m_chunk(chunk)
    {
        m_chunk.isLegacy = true;
        m_chunk.hasVarints = false;
    }

    void read()
    {
        ByteCursor descriptor = m_chunk.at(m_chunk.at(8).fixed<uint64_t>());
        m_in = m_chunk.takeRecord(descriptor).second;
        repeat([&] { readProducer(); });
        m_chunk.startNanoseconds = saturated(Int128(m_in.fixed<int64_t>()) * 1'000'000);
        m_in.bytes(8);
        m_chunk.startTicks = m_in.fixed<int64_t>();
        m_chunk.ticksPerSecond = m_in.fixed<int64_t>();
        m_chunk.checkTypes();
        for (auto offset = m_in.fixed<uint64_t>(); offset != 0;)
            offset = readCheckpoint(offset);
        for (Type& type : m_chunk.types) {
            for (auto& [key, values] : type.history)
                std::ranges::sort(values, {},
                                  [](const PoolEntry& entry) { return std::pair(entry.ticks, entry.offset); });
        }
    }

private:
    template <typename Read>
    void repeat(Read readOne)
    {
        for (size_t count = m_chunk.takeCount(m_in); count > 0; --count)
            readOne();
    }
    std::string takeUtf() { return *m_chunk.takeString(m_in, Encoding::LegacyUtf8); }

    Type& structAt(uint32_t index)
    {
        if (index >= m_structs.size())
            m_in.failAsDamaged();
        return *m_structs[index];
    }

    void takeFieldsOfStruct(Type& type)
    {
        constexpr size_t mostCopiedBytes = 64 << 20; // Any number of types may name one struct.
        for (const Field& field : structAt(m_in.fixed<uint32_t>()).fields) {
            m_copiedBytes += sizeof field + field.name.size() + field.description.size();
            if (m_copiedBytes > mostCopiedBytes)
                m_in.failAsDamaged();
            type.fields.push_back(field);
        }
    }

    /// A field can name a content type before any producer has declared it.
    Type& contentType(uint32_t id)
    {
        return *cached(m_contentTypes, id, [&] {
            const Nature nature = id == OsThread ? Nature::Thread
                : id == JavaClass                ? Nature::Class
                : id == Trace                    ? Nature::StackTrace
                                                 : Nature::Other;
            return &m_chunk.types.emplace_back(Type{.name = {}, .nature = nature});
        });
    }

    void readProducer()
    {
        m_in.bytes(4);
        for (int i = 0; i < 3; ++i)
            takeUtf();
        repeat([&] { takeUtf(); });
        constexpr size_t mostStructs = 100'000;
        m_structs.resize(m_chunk.takeCount(m_in));
        if (m_chunk.types.size() + m_structs.size() > mostStructs)
            m_in.failAsDamaged();
        std::ranges::generate(m_structs, [&] { return &m_chunk.types.emplace_back(); });
        for (Type* type : m_structs) {
            repeat([&] { type->fields.push_back(takeField()); });
            type->isSimple = type->fields.size() == 1;
        }
        repeat([&] { readEventType(); });
        repeat([&] { readContentType(); });
    }

    void setDataType(Field& field, uint8_t dataType) const
    {
        if (dataType > Text)
            m_in.failAsDamaged();
        constexpr std::array others = {Encoding::Float, Encoding::Double, Encoding::LegacyUtf8, Encoding::LegacyUtf16};
        field.encoding = dataType == Boolean ? Encoding::Bool
            : dataType <= U64                ? Encoding::Fixed
                                             : others[dataType - Float32];
        if (field.encoding == Encoding::Fixed) {
            field.bits = uint8_t(8 << (dataType - I8) / 2);
            field.isUnsigned = dataType % 2 == 0;
        }
    }

    Field takeField()
    {
        Field field = {takeUtf()};
        field.description = takeUtf();
        if (const std::string more = takeUtf(); !more.empty())
            field.description += ": " + more;
        m_in.bytes(1);
        const auto dataType = m_in.fixed<uint8_t>();
        const auto content = m_in.fixed<uint32_t>();
        const auto inner = m_in.fixed<uint32_t>();
        m_in.bytes(4);
        field.isArray = dataType == Array || dataType == StructArray;
        if (dataType == Struct || dataType == StructArray) {
            field.encoding = Encoding::Struct;
            field.type = &structAt(inner);
        } else {
            setDataType(field, dataType == Array ? uint8_t(inner) : dataType);
            setContentType(field, content);
        }
        return field;
    }

    void setContentType(Field& field, uint32_t content)
    {
        constexpr std::array contents = {Content::None, Content::Size,     Content::EpochMillis, Content::Span,
                                         Content::Span, Content::TickSpan, Content::Address};
        if (content < contents.size()) {
            field.content = contents[content];
            field.nanosecondsPerUnit = content == Millis ? 1'000'000 : 1;
        } else if (content == Ratio) {
            field.content = Content::Fraction;
        } else if (field.encoding == Encoding::Fixed) {
            field.isKey = field.isUnsigned = true;
            field.type = &contentType(content);
        }
    }

    void readEventType()
    {
        Type& type = m_chunk.types.emplace_back(Type{.name = {}, .isEvent = true});
        m_chunk.typesById[m_in.fixed<uint32_t>()] = &type;
        type.label = takeUtf();
        type.description = takeUtf();
        type.name = currentName(takeUtf());
        const std::string_view flags = m_in.bytes(4);
        const auto addField = [&](const char* name, DataType dataType, ContentType content, TimeRole role) {
            Field& field = type.fields.emplace_back(Field{.name = name, .role = role});
            setDataType(field, dataType);
            setContentType(field, content);
        };
        addField("duration", I64, Ticks, TimeRole::EndTime);
        if (flags[0])
            addField("startTime", I64, NoContent, TimeRole::StartTime);
        if (flags[1])
            addField("eventThread", U32, OsThread, TimeRole::Attribute);
        if (flags[2])
            addField("stackTrace", U64, Trace, TimeRole::Attribute);
        takeFieldsOfStruct(type);
        m_in.bytes(4);
    }

    void readContentType()
    {
        Type& type = contentType(m_in.fixed<uint32_t>());
        type.name = takeUtf();
        takeUtf();
        setDataType(type.key, m_in.fixed<uint8_t>());
        type.key.isUnsigned = true;
        type.fields.clear();
        takeFieldsOfStruct(type);
        type.isSimple = type.fields.size() == 1;
    }

    /// Returns the offset of the checkpoint before it.
    uint64_t readCheckpoint(uint64_t offset)
    {
        ByteCursor record = m_chunk.at(offset);
        ByteCursor in = m_chunk.takeRecord(record).second;
        const auto ticks = in.fixed<int64_t>();
        const auto previous = in.fixed<uint64_t>();
        if (previous >= offset)
            in.failAsDamaged();
        while (in.remaining() > 0) {
            Type* type = valueOr(m_contentTypes, in.fixed<uint32_t>());
            if (!type || type->name.empty())
                in.fail(Tr::tr("A pool has a type that the metadata lacks"));
            m_chunk.indexPool(in, *type, ticks);
        }
        return previous;
    }

    Chunk& m_chunk;
    ByteCursor m_in;
    size_t m_copiedBytes = 0;
    std::vector<Type*> m_structs; ///< The current producer's.
    HashMap<uint32_t, Type*> m_contentTypes;
};

} // namespace

void readLegacyLayout(Chunk& chunk)
{
    LegacyLayoutReader(chunk).read();
}

} // namespace emberglass::jfr
