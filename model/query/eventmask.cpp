#include "query/eventmask.h"

#include "base/parallel.h"
#include "base/pattern.h"
#include "base/suggestion.h"
#include "base/units.h"
#include "filter/syntax.h"

#include "profile/spans.h"
#include <cmath>
#include <numeric>

namespace emberglass {
namespace {

using Bits = Buffer<uint8_t>;

/// A Condition that has been checked against a type.
class BoundCondition {
public:
    BoundCondition(const Condition& condition, const Profile& profile, const EventType& type, const QString& filter)
        : m_op(condition.op)
        , m_strings(&profile.code.strings)
    {
        for (const Condition& operand : condition.operands)
            m_operands.emplace_back(operand, profile, type, filter);
        if (m_op < Op::Has || m_op > Op::Match)
            return;
        TextSpan place = condition.keySpan;
        try {
            m_column = requireAttribute(type, condition.key);
            m_attribute = &type.attributes[m_column];
            for (size_t column = m_column + 1; column < type.attributes.size(); ++column) {
                const Attribute& other = type.attributes[column];
                if (other.continues == condition.key && other.kind == m_attribute->kind)
                    m_furtherColumns.push_back(column);
            }
            for (const Literal& literal : condition.values) {
                place = literal.span;
                bind(literal);
            }
        } catch (const UsageError& failure) {
            throw FilterError(failure.message(), filter, place);
        }
    }

    [[nodiscard]] Bits evaluate(const EventBlock& block, const std::stop_token& stop) const
    {
        throwIfStopped(stop);
        if (m_operands.empty())
            return testAllValues(block);
        Bits bits = m_operands[0].evaluate(block, stop);
        if (m_op == Op::Not)
            std::ranges::transform(bits, bits.begin(), [](uint8_t bit) { return bit ^ 1; });
        for (size_t i = 1; i < m_operands.size(); ++i) {
            const Bits other = m_operands[i].evaluate(block, stop);
            if (m_op == Op::And)
                std::ranges::transform(bits, other, bits.begin(), std::bit_and());
            else
                std::ranges::transform(bits, other, bits.begin(), std::bit_or());
        }
        return bits;
    }

    /// What holds for every event of the block by its file alone. Nothing if that depends on more.
    [[nodiscard]] std::optional<bool> verdictOnFile(const EventBlock& block) const
    {
        if (m_operands.empty()) {
            if (!m_attribute || m_attribute->role != AttributeRole::File || !block.column(m_column).values)
                return {};
            return testCells(block.column(m_column).values->cells)[0] != 0;
        }
        const bool decisive = m_op == Op::Or;
        bool isOpen = false;
        for (const BoundCondition& operand : m_operands) {
            const std::optional<bool> part = operand.verdictOnFile(block);
            if (m_op == Op::Not)
                return part ? std::optional(!*part) : std::nullopt;
            if (part == decisive)
                return part;
            isOpen |= !part;
        }
        return isOpen ? std::nullopt : std::optional(!decisive);
    }

private:
    using Op = Condition::Op;

    /// An event with several values for the key passes if any does.
    [[nodiscard]] Bits testAllValues(const EventBlock& block) const
    {
        if (!m_attribute || !block.column(m_column).values)
            return Bits(block.size(), m_op == Op::True); // NOLINT(modernize-return-braced-init-list)
        Bits bits = test(block.column(m_column), block.size());
        for (const size_t column : m_furtherColumns) {
            if (block.column(column).values)
                std::ranges::transform(bits, test(block.column(column), block.size()), bits.begin(), std::bit_or());
        }
        return bits;
    }

    void bind(const Literal& literal)
    {
        const ValueKind kind = m_attribute->kind;
        const QString key = toQString(m_attribute->key);
        if (kind == ValueKind::Text && literal.kind != Literal::Kind::Text)
            throw UsageError(Tr::tr("“%1” holds text, so the value needs double quotes.").arg(key));
        if (kind == ValueKind::Bool && (literal.kind != Literal::Kind::Bool || m_op != Op::Equal))
            throw UsageError(Tr::tr("“%1” is either true or false.").arg(key));
        if (isNumeric(kind) && (literal.kind != Literal::Kind::Number || m_op == Op::Match))
            throw UsageError(Tr::tr("“%1” holds numbers, so compare it with a number.").arg(key));
        if (m_op == Op::Match)
            m_pattern.emplace(literal.text);
        else if (kind == ValueKind::Text)
            m_texts.push_back(literal.text);
        else if (kind == ValueKind::Bool)
            m_ranges.emplace_back(literal.text == "true", 0);
        else
            bindNumber(literal.number);
    }

    /// Integers are compared exactly: each test becomes a range of cells.
    void bindNumber(const Quantity& number)
    {
        const Unit own = unitNamed(m_attribute->unit);
        const Unit given = number.unit.empty() ? own : unitNamed(number.unit);
        if (given.dimension != own.dimension
            || (given.dimension == Dimension::Other && !number.unit.empty() && number.unit != m_attribute->unit))
            throw UsageError(
                Tr::tr("“%1” is not measured in “%2”.").arg(toQString(m_attribute->key), toQString(number.unit)));
        m_numbers.push_back(number.approximate * double(given.factor) / double(own.factor));

        Int128 dividend = 0;
        if (__builtin_mul_overflow(number.digits, Int128(given.factor) * powerOfTen(m_attribute->scale), &dividend))
            dividend = (number.digits < 0 ? -1 : 1) * (Int128(1) << 126);
        const Int128 divisor = Int128(own.factor) * powerOfTen(number.scale);
        const Int128 floor = dividend / divisor - (dividend % divisor < 0);
        const Int128 ceiling = floor + (dividend % divisor != 0);
        Int128 least = m_attribute->kind == ValueKind::Unsigned ? 0 : std::numeric_limits<int64_t>::min();
        Int128 greatest = least + std::numeric_limits<uint64_t>::max();
        if (m_op != Op::Less && m_op != Op::LessOrEqual)
            least = std::max(least, m_op == Op::Greater ? floor + 1 : ceiling);
        if (m_op != Op::Greater && m_op != Op::GreaterOrEqual)
            greatest = std::min(greatest, m_op == Op::Less ? ceiling - 1 : floor);
        if (least <= greatest)
            m_ranges.emplace_back(uint64_t(least), uint64_t(greatest - least));
    }

    [[nodiscard]] bool accepts(std::partial_ordering order) const
    {
        switch (m_op) {
        case Op::Less: return std::is_lt(order);
        case Op::LessOrEqual: return std::is_lteq(order);
        case Op::Greater: return std::is_gt(order);
        case Op::GreaterOrEqual: return std::is_gteq(order);
        default: return std::is_eq(order);
        }
    }

    [[nodiscard]] Bits testCells(const Buffer<Cell>& cells) const
    {
        Bits bits(cells.size(), m_op == Op::Has);
        const auto allow = [&](auto passes) {
            std::ranges::transform(cells, bits, bits.begin(),
                                   [passes](Cell cell, uint8_t bit) { return bit | uint8_t(passes(cell)); });
        };
        if (m_pattern)
            allow([&](Cell cell) { return m_pattern->matches((*m_strings)[StringId(cell)]); });
        for (const std::string& text : m_texts)
            allow([&](Cell cell) { return accepts((*m_strings)[StringId(cell)] <=> text); });
        if (m_attribute->kind == ValueKind::Double) {
            for (const double number : m_numbers)
                allow([&](Cell cell) { return accepts(std::bit_cast<double>(cell) <=> number); });
        } else {
            for (const auto& range : m_ranges)
                allow([range](Cell cell) { return uint64_t(cell) - range.first <= range.second; });
        }
        return bits;
    }

    [[nodiscard]] Bits test(const Column& column, size_t rows) const
    {
        Bits bySlot = testCells(column.values->cells);
        for (size_t slot = 0; slot < column.values->absent.size(); ++slot)
            bySlot[slot] &= !column.values->absent[slot];
        if (column.hasSlotPerRow())
            return bySlot;
        Bits bits(rows);
        column.withSlots([rows, from = bySlot.data(), to = bits.data()](auto slotOf) {
            for (size_t row = 0; row < rows; ++row)
                to[row] = from[slotOf(row)];
        });
        return bits;
    }

    Op m_op;
    const TextTable* m_strings;
    std::vector<BoundCondition> m_operands;
    size_t m_column = 0;
    std::vector<size_t> m_furtherColumns;
    const Attribute* m_attribute = nullptr;
    std::optional<Pattern> m_pattern;
    std::vector<std::string> m_texts;
    std::vector<double> m_numbers;
    std::vector<std::pair<uint64_t, uint64_t>> m_ranges; ///< The least cell, and how far the greatest lies above it.
};

EventMaskPtr extendedMask(const EventMaskPtr& known, const EventType& type, const std::stop_token& stop,
                          const std::function<Bits(size_t)>& bitsOfBlock)
{
    auto mask = known ? std::make_shared<EventMask>(*known) : std::make_shared<EventMask>();
    std::vector<Bits> added(type.blocks.size() - mask->size());
    parallelFor(added.size(), stop, [&](size_t index, size_t) { added[index] = bitsOfBlock(mask->size() + index); });
    mask->appendAll(std::move(added));
    return mask;
}

} // namespace

size_t requireAttribute(const EventType& type, std::string_view key)
{
    if (const std::optional<size_t> position = type.findAttribute(key))
        return *position;
    std::vector<std::string> keys;
    std::ranges::transform(type.attributes, std::back_inserter(keys), &Attribute::key);
    throw UsageError(
        Tr::tr("%1 has no attribute “%2”. %3").arg(toQString(type.name), toQString(key), suggestionFor(key, keys)));
}

EventMaskPtr selectWhere(const Profile& profile, const EventType& type, const QString& filter,
                         const std::stop_token& stop, const EventMaskPtr& known)
{
    if (known && known->size() == type.blocks.size())
        return known;
    const Condition condition = parseFilter(filter);
    if (condition.op == Condition::Op::True)
        return nullptr;
    const BoundCondition bound(condition, profile, type, filter);
    return extendedMask(known, type, stop, [&](size_t block) { return bound.evaluate(type.blocks[block], stop); });
}

void checkFilter(const Profile& profile, const EventType& type, const QString& filter)
{
    static_cast<void>(selectWhere(profile, {.name = type.name, .attributes = type.attributes}, filter, {}));
}

std::vector<bool> blocksOfChosenFiles(const Profile& profile, const EventType& type, const QString& filter)
{
    const BoundCondition bound(parseFilter(filter), profile, type, filter);
    std::vector<bool> chosen;
    chosen.reserve(type.blocks.size());
    for (const EventBlock& block : type.blocks)
        chosen.push_back(bound.verdictOnFile(block).value_or(true));
    return chosen;
}

EventMaskPtr selectRange(const EventType& type, const EventMaskPtr& mask, const TimeRange& range,
                         const std::stop_token& stop, const EventMaskPtr& known)
{
    if (!range.isSet())
        return mask;
    const std::optional<size_t> length = type.findLength();
    return extendedMask(known, type, stop, [&](size_t index) {
        const EventBlock& block = type.blocks[index];
        Bits bits = mask && block.times ? (*mask)[index] : Bits(block.size(), block.times != nullptr);
        const int64_t from = range.from ? saturated(Int128(*range.from) + block.timeOrigin) : noTime + 1;
        const int64_t to
            = range.to ? saturated(Int128(*range.to) + block.timeOrigin) : std::numeric_limits<int64_t>::max();
        if (block.times && length && block.column(*length).values) {
            const Column& lengths = block.column(*length);
            for (size_t row = 0; row < bits.size(); ++row) {
                const int64_t time = (*block.times)[row];
                bits[row] &= time != noTime && time < to && from < to
                    && (time >= from || endOfSpan(time, lengths.weightAt(row)) > from);
            }
        } else if (block.times) {
            std::ranges::transform(*block.times, bits, bits.begin(), [from, to](int64_t time, uint8_t bit) {
                return bit & (time >= from) & (time < to);
            });
        }
        return bits;
    });
}

size_t countSelected(const EventType& type, const EventMaskPtr& mask)
{
    if (!mask)
        return type.eventCount;
    size_t count = 0;
    for (const Bits& bits : *mask)
        count = std::accumulate(bits.begin(), bits.end(), count);
    return count;
}

} // namespace emberglass
