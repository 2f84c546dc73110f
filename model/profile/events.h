#pragma once

#include "profile/codetables.h"
#include "profile/meaning.h"

#include <QString>

#include <bit>
#include <limits>
#include <optional>

namespace emberglass {

enum class ValueKind : uint8_t { Signed, Unsigned, Double, Text, Bool };

[[nodiscard]] constexpr bool isNumeric(ValueKind kind)
{
    return kind != ValueKind::Text && kind != ValueKind::Bool;
}

/// Any value in 64 bits: an integer, the bits of a double, a StringId, or 0 and 1.
using Cell = int64_t;

struct Value {
    ValueKind kind = ValueKind::Signed;
    Cell cell = 0;

    [[nodiscard]] static Value ofText(StringId text) { return {ValueKind::Text, text}; }
    [[nodiscard]] static Value ofDouble(double number) { return {ValueKind::Double, std::bit_cast<Cell>(number)}; }
    bool operator==(const Value&) const = default;
};

struct Attribute {
    std::string key;
    ValueKind kind = ValueKind::Signed;
    std::string unit = {};
    bool isMeasure = false;
    std::string description = {};
    int scale = 0; ///< Weights, and the cells of an integer attribute, count 10^-scale of the unit.
    /// In a file that is itself a comparison: the measures that are its two sides.
    std::string before = {};
    std::string after = {};
    Meaning meaning = {}; ///< Of a measure.
    AttributeRole role = AttributeRole::None;
    bool isDetail = false; ///< It repeats what another attribute tells, so lists put it last.
    bool isPrivate = false; ///< A command line, an environment variable or a user: exports leave it out unless asked.
    std::string continues = {}; ///< The key of which it holds a further value, where an event can have several.
    bool isOfEnclosing = false; ///< A field of the event, of another type, during which this one started.
    std::string track = {}; ///< Its title, if it is worth drawing over time beside any other type.

    [[nodiscard]] double toDouble(Cell cell) const;
    /// Exact, and the same in every locale.
    [[nodiscard]] std::string toText(Cell cell, const TextTable& strings) const;
    /// For people: with its unit.
    [[nodiscard]] QString toDisplayText(Cell cell, const TextTable& strings) const;
};

struct Values {
    Buffer<Cell> cells; ///< 0 where absent.
    std::vector<bool> absent; ///< May be shorter than `cells`.
    Buffer<int64_t> weights; ///< Empty when the cells are the weights.

    [[nodiscard]] bool has(size_t slot) const { return slot >= absent.size() || !absent[slot]; }
    [[nodiscard]] const Buffer<int64_t>& asWeights() const { return weights.empty() ? cells : weights; }
    void append(std::optional<Cell> cell)
    {
        if (!cell) {
            absent.resize(cells.size());
            absent.push_back(true);
        }
        cells.push_back(cell.value_or(0));
    }
};

using Codes = Buffer<uint32_t>;

/// One attribute of a block's events. An event's value lies at its *slot*: its code where the column has codes, 0
/// where it has only one value, and else its row. Columns share codes: all that describe a thread use the same.
struct Column {
    std::shared_ptr<const Values> values; ///< Null when no event of the block has the attribute.
    std::shared_ptr<const Codes> codes = {};
    /// Where few codes have a value: those that do, in order. The slot of the nth is then n, and of all others 0.
    std::shared_ptr<const Codes> presentCodes = {};

    [[nodiscard]] static Column constant(Cell cell);
    [[nodiscard]] static Column of(Values values, std::shared_ptr<const Codes> codes = {});
    /// Codes the StringIds of `rows`, so that a query looks at each distinct text once.
    [[nodiscard]] static Column ofTexts(const Values& rows);

    /// Calls `use(slotOf)`, so that a loop over rows is compiled once for each way of finding a slot.
    template <typename Use>
    auto withSlots(Use&& use) const
    {
        if (presentCodes) {
            return use([data = codes->data(), present = std::span(*presentCodes)](size_t row) -> size_t {
                const auto found = std::ranges::lower_bound(present, data[row]);
                return found != present.end() && *found == data[row] ? found - present.begin() + 1 : 0;
            });
        }
        if (codes)
            return use([data = codes->data()](size_t row) -> size_t { return data[row]; });
        if (values->cells.size() == 1)
            return use([](size_t) -> size_t { return 0; });
        return use([](size_t row) { return row; });
    }
    [[nodiscard]] bool hasSlotPerRow() const { return !codes && values->cells.size() != 1; }
    [[nodiscard]] size_t slotOf(size_t row) const
    {
        return withSlots([row](auto slot) { return slot(row); });
    }
    [[nodiscard]] std::optional<Cell> at(size_t row) const
    {
        if (!values || !values->has(slotOf(row)))
            return {};
        return values->cells[slotOf(row)];
    }
    /// 0 where the event has no value.
    [[nodiscard]] int64_t weightAt(size_t row) const { return values ? values->asWeights()[slotOf(row)] : 0; }
};

constexpr int64_t noTime = std::numeric_limits<int64_t>::min();

/// One sample was taken for each `length` of `type`, as in "10,000,000 nanoseconds of cpu".
struct Period {
    int64_t length = 0; ///< 0 if it is not known.
    StringId type = 0;
    StringId unit = 0;
    int64_t nanoseconds = 0; ///< The same length, if it is one of time.

    bool operator==(const Period&) const = default;
};

/// Columns that are worked out when they are first asked for, by whichever thread asks.
class LateColumns {
public:
    virtual ~LateColumns() = default;
    /// Null if the attribute is not one of these.
    [[nodiscard]] virtual const Column* find(size_t attribute) const = 0;
};

/// Events that were read together: a chunk's, or a file's. Blocks are never joined, so merging files, adding a
/// constant attribute or making a union of types copies no event.
struct EventBlock {
    std::shared_ptr<const Buffer<StackId>> stacks; ///< One for each event.
    std::shared_ptr<const Buffer<int64_t>> times = {}; ///< In ns on the file's clock. Null when no event has one.
    std::vector<Column> columns = {}; ///< In the order of the type's attributes, as far as it had them then.
    int64_t timeOrigin = 0; ///< What the file's clock read at the profile's start.
    uint32_t origin = 0; ///< Its file, among the profile's origins.
    Period period = {};
    /// Equal for the blocks of one process. A reader that cannot tell leaves it 0, and each file is then a process.
    uint64_t process = 0;
    /// When the snapshot that the block is part of was taken, on the file's clock. `noTime` if the file does not say,
    /// and nothing if it is no snapshot. A snapshot may have no events: all was freed.
    std::optional<int64_t> snapshotTime = {};
    uint32_t snapshotNumber = 0; ///< Orders the snapshots of one file that have equal times.
    std::shared_ptr<const LateColumns> lateColumns = {};

    [[nodiscard]] size_t size() const { return stacks->size(); }
    /// Of any attribute of its type, also one that came after it.
    [[nodiscard]] const Column& column(size_t attribute) const
    {
        static constinit const Column none = {};
        if (attribute < columns.size())
            return columns[attribute];
        const Column* late = lateColumns ? lateColumns->find(attribute) : nullptr;
        return late ? *late : none;
    }
    /// Nanoseconds since the profile's start, or `noTime`.
    [[nodiscard]] int64_t timeAt(size_t row) const
    {
        int64_t time = noTime;
        if (!times || (*times)[row] == noTime || __builtin_sub_overflow((*times)[row], timeOrigin, &time))
            return noTime;
        return time;
    }
};

/// Throws a FatalError if no type may have so many.
void checkAttributeCount(size_t count);

/// The measure that every type has.
constexpr std::string_view eventCountMeasure = "events";

struct EventType {
    std::string name;
    std::string label = {};
    std::string description = {};
    std::string defaultMeasure = std::string(eventCountMeasure);
    int interest = 0; ///< Of the types with stacks, the one with the most is shown first.
    std::vector<Attribute> attributes = {};
    GrowingList<EventBlock> blocks = {};
    Meaning eventMeaning = {}; ///< Of the measure `events`.
    bool isView = false; ///< A standard type whose events are also those of the file's own types.
    bool holdsSums = false; ///< An event stands for all that were alike in a whole profile, and has that one's time.
    bool encloses = false; ///< Its spans are the program's own units of work, so other types get their fields.
    int64_t lostCount = 0; ///< The events that the recorder says it dropped.
    /// What the recorder left out by design, or anything else that a user must know to read the numbers rightly.
    std::vector<std::string> caveats = {};

    // The builder works these out.
    size_t eventCount = 0;
    size_t untimedCount = 0;
    bool hasStacks = false;
    int64_t firstTime = 0;
    int64_t lastTime = 0;
    int64_t shortestPeriod = 0; ///< Of those that are known, in ns.
    int64_t longestPeriod = 0;
    /// Equal in the snapshots of a growing profile for as long as blocks and attributes were only added. What was
    /// worked out for a block then holds for the block at that position in any later one.
    uint64_t lineage = 0;

    [[nodiscard]] const std::string& about() const { return description.empty() ? label : description; }
    [[nodiscard]] bool hasTimes() const { return untimedCount < eventCount; }
    [[nodiscard]] std::optional<size_t> findAttribute(std::string_view key) const;
    /// `events`, and then the attributes that can be weighed by, less the details.
    [[nodiscard]] std::vector<std::string> measures() const;
    [[nodiscard]] bool hasMeasure(std::string_view key) const;
    /// The first attribute with that role.
    [[nodiscard]] std::optional<size_t> findAttribute(AttributeRole role) const;
    /// The attribute that says how many ns each event lasts, if they are spans.
    [[nodiscard]] std::optional<size_t> findLength() const;
    /// Null if it has none of that name.
    [[nodiscard]] Attribute* attribute(std::string_view key);
    void addCaveat(std::string text);

    // The rest is for readers, which hand over types of one block each.
    [[nodiscard]] EventBlock& onlyBlock();
    void setEvents(Buffer<StackId> stacks, Buffer<int64_t> times = {});
    /// Returns the key that it got.
    const std::string& addColumn(Attribute attribute, Column column);
    /// Quicker for many, whose keys must differ.
    void addColumns(std::vector<std::pair<Attribute, Column>> columns);
    /// Drops all other events.
    void keepRows(std::span<const uint32_t> rows);
};

} // namespace emberglass
