#pragma once

#include "base/hashing.h"
#include "formats/common/bytecursor.h"

#include <algorithm>
#include <deque>

/// Formats 0.9 and 1.0 to 2.1 share no byte of their layout, but both describe types, pools of values and events. Each
/// layout is read into a Chunk, and all that follows is common.
namespace emberglass::jfr {

enum class Encoding : uint8_t { Bool, Fixed, Varint, Float, Double, String, LegacyUtf8, LegacyUtf16, Struct };
/// What a number stands for, by its annotations.
enum class Content : uint8_t { None, Span, TickSpan, EpochMillis, TickTime, Size, Bits, Fraction, Frequency, Address };
/// What an event's field is to the model, where it is no plain attribute.
enum class TimeRole : uint8_t { Attribute, StartTime, EndTime };
enum class Nature : uint8_t { Other, Thread, Class, StackTrace };

struct Type;

struct Field {
    std::string name;
    std::string description = {};
    Encoding encoding = Encoding::Varint;
    uint8_t bits = 64;
    bool isUnsigned = false;
    bool isArray = false;
    bool isKey = false; ///< The number is a key in the pool of `type`.
    const Type* type = nullptr; ///< Of a struct or a key.
    Content content = Content::None;
    int64_t nanosecondsPerUnit = 1;
    TimeRole role = TimeRole::Attribute;
};

/// Where a pooled value lies, and the ticks of the checkpoint that holds it.
struct PoolEntry {
    uint64_t offset = 0;
    int64_t ticks = 0;
};

struct Type {
    std::string name;
    std::string label = {};
    std::string description = {};
    std::vector<Field> fields = {};
    Nature nature = Nature::Other;
    bool isSimple = false; ///< It stands for its only field.
    bool isEvent = false;
    bool isPeriodic = false; ///< The recorder asks for its events at intervals.
    bool isAllVarints = false;
    Field key = {}; ///< How its pool's keys are written.

    HashMap<uint64_t, PoolEntry> pool = {};
    HashMap<uint64_t, std::vector<PoolEntry>> history = {}; ///< In format 0.9, instead: each key's values by time.
};

/// A struct that is decoded when asked. Most pooled values never are.
struct Object {
    const Type* type = nullptr;
    ByteCursor at;
    int64_t ticks = 0; ///< The time at which the keys in it are to be looked up.

    explicit operator bool() const { return type != nullptr; }
};

/// A field of an Object, or an item of an array.
struct Member {
    const Field* field = nullptr;
    ByteCursor at;
    int64_t ticks = 0;
};

class Chunk {
public:
    Chunk(std::string_view bytes, uint64_t fileOffset);

    bool isLegacy = false;
    bool hasVarints = true;
    int64_t startNanoseconds = 0;
    int64_t startTicks = 0;
    int64_t ticksPerSecond = 0;
    std::deque<Type> types;
    HashMap<uint64_t, Type*> typesById; ///< In format 0.9, the event types only.
    const Type* stringType = nullptr;

    [[nodiscard]] ByteCursor at(uint64_t offset) const { return m_bytes.after(offset); }
    /// Takes one record from `in`, and returns its type id and its body.
    [[gnu::always_inline]] std::pair<uint64_t, ByteCursor> takeRecord(ByteCursor& in) const
    {
        ByteCursor body = in.after(0);
        const uint64_t size = hasVarints ? body.varint() : body.fixed<uint32_t>();
        const uint64_t id = hasVarints ? body.varint() : isLegacy ? body.fixed<uint32_t>() : body.fixed<uint64_t>();
        const size_t headLength = in.remaining() - body.remaining();
        return {id, in.take(size).after(headLength)};
    }
    [[nodiscard]] ByteCursor records() const { return at(isLegacy ? 16 : 68); }

    /// To be called once all types are known. Refuses structs that hold themselves or nothing.
    void checkTypes();
    /// Notes where each of a pool's values lies, and steps over them.
    void indexPool(ByteCursor& in, Type& type, int64_t ticks) const;

    [[nodiscard]] int64_t spanOfTicks(int64_t ticks) const
    {
        return ticksPerSecond == 1'000'000'000 ? ticks : scaledTicks(ticks);
    }
    [[nodiscard]] int64_t timeOfTicks(int64_t ticks) const
    {
        return int64_t(uint64_t(startNanoseconds) + spanOfTicks(int64_t(uint64_t(ticks) - startTicks)));
    }

    size_t takeCount(ByteCursor& in) const { return in.checkedCount(hasVarints ? in.varint() : in.fixed<uint32_t>()); }
    /// A number of the field's width, in 64 bits.
    [[nodiscard]] static int64_t extended(uint64_t number, const Field& field)
    {
        const int spare = 64 - field.bits;
        return field.isUnsigned ? int64_t(number << spare >> spare) : int64_t(number << spare) >> spare;
    }
    /// An integer, or the bits of a double. Anything else is stepped over and gives 0.
    [[gnu::always_inline]] int64_t takeNumber(ByteCursor& in, const Field& field) const
    {
        if (field.encoding == Encoding::Varint)
            return extended(in.varint(), field);
        ByteCursor copy = in.after(0); // Lets `in` stay in registers.
        const int64_t number = takeFixedNumber(copy, field);
        in.bytes(copy.position() - in.position());
        return number;
    }
    /// Nothing for null.
    std::optional<std::string> takeString(ByteCursor& in, Encoding encoding, bool mayBePooled = true) const;
    void skipItem(ByteCursor& in, const Field& field) const;
    void skip(ByteCursor& in, const Field& field) const;

    [[nodiscard]] Object pooled(const Type& type, uint64_t key, int64_t ticks) const;
    /// Finds several in one pass. Those that the object lacks have no field.
    template <size_t Count>
    [[nodiscard]] std::array<Member, Count> members(const Object& object,
                                                    const std::array<std::string_view, Count>& names) const
    {
        std::array<Member, Count> found;
        ByteCursor in = object.at;
        for (size_t index = 0, missing = Count; object && index < object.type->fields.size(); ++index) {
            const Field& field = object.type->fields[index];
            const size_t wanted = std::ranges::find(names, field.name) - names.begin();
            if (wanted < Count && !found[wanted].field) {
                found[wanted] = {&field, in, object.ticks};
                if (--missing == 0)
                    break;
            }
            skip(in, field);
        }
        return found;
    }
    [[nodiscard]] Member member(const Object& object, std::string_view name) const
    {
        return members<1>(object, {name})[0];
    }
    [[nodiscard]] Object objectOf(Member member) const;
    [[nodiscard]] int64_t numberOf(Member member, int64_t fallback = 0) const;
    /// What people call the value: a thread's name, a class's with dots. Nothing for null, or where it has no name.
    [[nodiscard]] std::optional<std::string> textOf(Member member, int depth = 0) const;
    [[nodiscard]] std::optional<std::string> textOf(const Object& object, int depth = 0) const;

private:
    [[nodiscard]] int64_t scaledTicks(int64_t ticks) const;
    int64_t takeFixedNumber(ByteCursor& in, const Field& field) const;
    void skipStructs(ByteCursor& in, const Type& type, size_t count) const;
    [[nodiscard]] std::optional<std::string> textOfItem(Member item, int depth) const;

    ByteCursor m_bytes;
};

/// Each reads a chunk's header, types and pools.
void readLayout(Chunk& chunk);
void readLegacyLayout(Chunk& chunk);

} // namespace emberglass::jfr
