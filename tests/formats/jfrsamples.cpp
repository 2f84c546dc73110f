#include "formats/samples.h"

#include <algorithm>

namespace emberglass::testing {
namespace {

Blob u32(uint64_t value)
{
    return bigEndian(value, 4);
}

Blob u64(uint64_t value)
{
    return bigEndian(value, 8);
}

Blob utf(const Blob& text)
{
    return bigEndian(text.size(), 2) + text;
}

Blob listOf(std::initializer_list<Blob> items)
{
    Blob bytes = u32(items.size());
    for (const Blob& item : items)
        bytes += item;
    return bytes;
}

Blob legacyRecord(uint32_t type, const Blob& body)
{
    return u32(body.size() + 8) + u32(type) + body;
}

enum LegacyContent { ThreadPool = 7, TracePool = 9, ClassPool = 10, MethodPool = 30 };

Blob legacyProducer()
{
    enum : char { Boolean = 0, I32 = 5, U32 = 6, U64 = 8, Utf = 11, Structs = 15 };
    const auto field = [](const char* name, char dataType, uint32_t content = 0, uint32_t inner = 0) {
        return utf(name) + utf(name) + utf("") + '\0' + dataType + u32(content) + u32(inner) + u32(0);
    };
    const auto pool = [](uint32_t id, const char* name, char keyType, uint32_t index) {
        return u32(id) + utf(name) + utf("") + keyType + u32(index);
    };
    const Blob structs = listOf({
        listOf({field("name", Utf)}),
        listOf({field("class", U64, ClassPool), field("name", Utf), field("signature", Utf)}),
        listOf({field("method", U64, MethodPool), field("line", I32)}),
        listOf({field("truncated", Boolean), field("frames", Structs, 0, 2)}),
        listOf({field("sampledThread", U32, ThreadPool), field("stackTrace", U64, TracePool)}),
    });
    const Blob sampleType
        = u32(50) + utf("Sample") + utf("") + utf("vm/prof/execution_sample") + u32(0) + u32(4) + u32(0);
    return u32(1) + utf("JVM") + utf("") + utf("") + listOf({}) + structs + listOf({sampleType})
        + listOf({pool(ThreadPool, "Thread", U32, 0), pool(ClassPool, "Class", U64, 0),
                  pool(MethodPool, "Method", U64, 1), pool(TracePool, "StackTrace", U64, 3)});
}

Blob legacyCheckpoint(uint64_t ticks, uint64_t previous, const char* thread, const char* method)
{
    const auto methodOf = [](uint64_t key, const char* name) { return u64(key) + u64(key) + utf(name) + utf("()V"); };
    return legacyRecord(1,
                        u64(ticks) + u64(previous) + u32(ThreadPool) + listOf({u32(1) + utf(thread)}) + u32(ClassPool)
                            + listOf({u64(1) + utf("app/Main"), u64(2) + utf("oracle/jrockit/jfr/VMJFR"),
                                      u64(3) + utf("oracle/jrockit/jfr/events/Bits")})
                            + u32(MethodPool) + listOf({methodOf(1, method), methodOf(2, "kept"), methodOf(3, "gone")})
                            + u32(TracePool)
                            + listOf({u64(1) + '\0' + listOf({u64(3) + u32(1), u64(2) + u32(2), u64(1) + u32(3)})}));
}

/// The size is padded to four bytes, as the JDK does.
Blob jfrRecord(uint64_t type, const Blob& body)
{
    const Blob content = varint(type) + body;
    const size_t size = content.size() + 4;
    return Blob{char(size | 0x80), char(size >> 7 | 0x80), char(size >> 14 | 0x80), char(size >> 21)} + content;
}

class MetadataWriter {
public:
    enum Id { Long = 10, Flag, Text, Timespan, Class, Method, Frame, Trace, Note };

    Blob record()
    {
        const Blob ticks = element("annotation", {{"class", std::to_string(Timespan)}, {"value", "TICKS"}});
        const Blob classes = element(
            "metadata", {},
            {type(Long, "long"), type(Flag, "boolean"), type(Text, "java.lang.String"),
             type(Timespan, "jdk.jfr.Timespan"), type(Class, "java.lang.Class", {field("name", Text)}),
             type(Method, "jdk.types.Method", {field("type", Class), field("name", Text), field("descriptor", Text)}),
             type(Frame, "jdk.types.StackFrame", {field("method", Method), field("lineNumber", Long)}),
             type(Trace, "jdk.types.StackTrace", {field("truncated", Flag), field("frames", Frame)}),
             type(Note, "test.Note",
                  {field("startTime", Long), field("duration", Long, {ticks}), field("stackTrace", Trace),
                   field("text", Text)})});
        const Blob root = element("root", {}, {classes});
        Blob body = Blob(3, '\0') + varint(m_strings.size());
        for (const Blob& text : m_strings)
            body += jfrString(text);
        return jfrRecord(0, body + root);
    }

private:
    Blob indexOf(const Blob& text)
    {
        if (std::ranges::find(m_strings, text) == m_strings.end())
            m_strings.push_back(text);
        return varint(std::ranges::find(m_strings, text) - m_strings.begin());
    }

    Blob element(const char* name, const NamedBlobs& attributes, const std::vector<Blob>& children = {})
    {
        Blob bytes = indexOf(name) + varint(attributes.size());
        for (const auto& [key, value] : attributes)
            bytes.append(indexOf(key)).append(indexOf(value));
        bytes += varint(children.size());
        for (const Blob& child : children)
            bytes += child;
        return bytes;
    }

    Blob type(Id id, const char* name, const std::vector<Blob>& fields = {})
    {
        return element("class",
                       {{"id", std::to_string(id)}, {"name", name}, {"superType", id == Note ? "jdk.jfr.Event" : ""}},
                       fields);
    }

    Blob field(const char* name, Id of, const std::vector<Blob>& annotations = {})
    {
        return element("field",
                       {{"name", name},
                        {"class", std::to_string(of)},
                        {"constantPool", of == Class || of == Method || of == Trace ? "true" : "false"},
                        {"dimension", of == Frame ? "1" : "0"}},
                       annotations);
    }

    std::vector<Blob> m_strings;
};

} // namespace

Blob legacyJfrChunk()
{
    constexpr size_t headerSize = 16;
    const auto sample = [](uint64_t ticks) { return legacyRecord(50, u64(ticks) + u32(1) + u64(1)); };
    Blob records = sample(100);
    const size_t first = headerSize + records.size();
    records += legacyCheckpoint(100, 0, "early", "first") + sample(101);
    const size_t second = headerSize + records.size();
    records += legacyCheckpoint(200, first, "late", "second") + sample(201);
    const Blob descriptor = listOf({legacyProducer()}) + u64(1'400'000'000'000) + u64(1'400'000'000'300) + u64(0)
        + u64(1000) + u64(second) + utf("en") + u32(0);
    return Blob("FLR\0\0\0\0\x09", 8) + u64(headerSize + records.size()) + records + legacyRecord(0, descriptor);
}

Blob jfrString(const Blob& bytes, char form)
{
    return form + varint(bytes.size()) + bytes;
}

Blob jfrChunk(const std::vector<Blob>& encodedTexts)
{
    using Ids = MetadataWriter;
    constexpr size_t headerSize = 68;
    Blob records = MetadataWriter().record();
    for (size_t tick = 0; const Blob& text : encodedTexts)
        records += jfrRecord(Ids::Note, varint(tick += 10) + varint(5) + varint(1) + text);
    const size_t checkpoint = headerSize + records.size();
    const auto pool
        = [](int type, int key, const Blob& value) { return varint(type) + varint(1) + varint(key) + value; };
    records += jfrRecord(1,
                         Blob(4, '\0') + varint(4) + pool(Ids::Text, 7, jfrString("pooled"))
                             + pool(Ids::Trace, 1, {1, 2, 1, 42, 99, 0})
                             + pool(Ids::Method, 1, varint(1) + jfrString("run") + jfrString("()V"))
                             + pool(Ids::Class, 1, jfrString("app/Main")));
    return Blob("FLR\0\0\2\0\1", 8) + u64(headerSize + records.size()) + u64(checkpoint) + u64(headerSize)
        + u64(1'700'000'000'000'000'000) + u64(0) + u64(0) + u64(1000) + u32(1) + records;
}

} // namespace emberglass::testing
