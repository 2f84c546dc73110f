#include "profile/events.h"

#include "base/decimal.h"
#include "base/error.h"
#include "base/inputlimits.h"
#include "base/units.h"

#include <map>

namespace emberglass {

double Attribute::toDouble(Cell cell) const
{
    if (kind == ValueKind::Double)
        return std::bit_cast<double>(cell);
    return kind == ValueKind::Unsigned ? double(uint64_t(cell)) : double(cell) / double(powerOfTen(scale));
}

std::string Attribute::toText(Cell cell, const TextTable& strings) const
{
    switch (kind) {
    case ValueKind::Signed: return decimalText(cell, scale);
    case ValueKind::Unsigned: return std::to_string(uint64_t(cell));
    case ValueKind::Double: return doubleText(toDouble(cell));
    case ValueKind::Bool: return cell ? "true" : "false";
    case ValueKind::Text: break;
    }
    return std::string(strings[StringId(cell)]);
}

QString Attribute::toDisplayText(Cell cell, const TextTable& strings) const
{
    const Dimension dimension = unitNamed(unit).dimension;
    if (!isNumeric(kind) || dimension == Dimension::None)
        return toQString(toText(cell, strings));
    if (dimension == Dimension::Address)
        return toQString(hexText(uint64_t(cell)));
    if (dimension == Dimension::Time && cell == std::numeric_limits<Cell>::max())
        return Tr::tr("for ever");
    return formatQuantity(toDouble(cell), unit);
}

Column Column::constant(Cell cell)
{
    Values values;
    values.append(cell);
    return of(std::move(values));
}

Column Column::of(Values values, std::shared_ptr<const Codes> codes)
{
    return {std::make_shared<const Values>(std::move(values)), std::move(codes)};
}

Column Column::ofTexts(const Values& rows)
{
    Values texts;
    Codes codes(rows.cells.size());
    HashMap<Cell, uint32_t> known;
    for (size_t row = 0; row < codes.size(); ++row) {
        codes[row] = cached(known, rows.has(row) ? rows.cells[row] : Cell(-1), [&] {
            texts.append(rows.has(row) ? std::optional(rows.cells[row]) : std::nullopt);
            return uint32_t(texts.cells.size() - 1);
        });
    }
    return of(std::move(texts), std::make_shared<const Codes>(std::move(codes)));
}

void checkAttributeCount(size_t count)
{
    if (count > limits::attributesPerType)
        throw FatalError(
            Tr::tr("An event type has more than the limit of %1 attributes.").arg(limits::attributesPerType));
}

std::optional<size_t> EventType::findAttribute(std::string_view key) const
{
    const auto found = std::ranges::find(attributes, key, &Attribute::key);
    return found == attributes.end() ? std::nullopt : std::optional<size_t>(found - attributes.begin());
}

std::vector<std::string> EventType::measures() const
{
    std::vector<std::string> names = {std::string(eventCountMeasure)};
    for (const Attribute& attribute : attributes) {
        if (attribute.isMeasure && !attribute.isDetail)
            names.push_back(attribute.key);
    }
    return names;
}

bool EventType::hasMeasure(std::string_view key) const
{
    const std::optional<size_t> position = findAttribute(key);
    return key == eventCountMeasure || (position && attributes[*position].isMeasure && !attributes[*position].isDetail);
}

std::optional<size_t> EventType::findAttribute(AttributeRole role) const
{
    const auto found = std::ranges::find(attributes, role, &Attribute::role);
    return found == attributes.end() ? std::nullopt : std::optional<size_t>(found - attributes.begin());
}

std::optional<size_t> EventType::findLength() const
{
    const auto found = std::ranges::find_if(attributes, [](const Attribute& each) {
        return each.meaning.kind == MeasureKind::Span && each.kind == ValueKind::Signed && each.scale == 0
            && each.unit == units::nanoseconds;
    });
    return found == attributes.end() ? std::nullopt : std::optional<size_t>(found - attributes.begin());
}

Attribute* EventType::attribute(std::string_view key)
{
    const std::optional<size_t> position = findAttribute(key);
    return position ? &attributes[*position] : nullptr;
}

void EventType::addCaveat(std::string text)
{
    constexpr size_t mostCaveats = 8; // They can hold numbers, so each of many files could bring its own.
    if (caveats.size() < mostCaveats && std::ranges::find(caveats, text) == caveats.end())
        caveats.push_back(std::move(text));
}

EventBlock& EventType::onlyBlock()
{
    if (blocks.empty())
        blocks.append({});
    return blocks.edit(0);
}

void EventType::setEvents(Buffer<StackId> stacks, Buffer<int64_t> times)
{
    onlyBlock().stacks = std::make_shared<const Buffer<StackId>>(std::move(stacks));
    if (!times.empty())
        onlyBlock().times = std::make_shared<const Buffer<int64_t>>(std::move(times));
}

const std::string& EventType::addColumn(Attribute attribute, Column column)
{
    // A file's own field of a name that is taken stays reachable, under another.
    if (findAttribute(attribute.key) || (attribute.isMeasure && attribute.key == eventCountMeasure))
        attribute.key += '_';
    while (findAttribute(attribute.key))
        attribute.key += std::to_string(attributes.size());
    checkAttributeCount(attributes.size() + 1);
    attributes.push_back(std::move(attribute));
    onlyBlock().columns.push_back(std::move(column));
    return attributes.back().key;
}

void EventType::addColumns(std::vector<std::pair<Attribute, Column>> columns)
{
    checkAttributeCount(attributes.size() + columns.size());
    HashSet<std::string> taken;
    for (const Attribute& known : attributes)
        taken.insert(known.key);
    for (auto& [added, column] : columns) {
        if (taken.contains(added.key)) {
            taken.insert(addColumn(std::move(added), std::move(column)));
        } else {
            attributes.push_back(std::move(added));
            onlyBlock().columns.push_back(std::move(column));
        }
    }
}

void EventType::keepRows(std::span<const uint32_t> rows)
{
    EventBlock& block = onlyBlock();
    const auto kept = [&]<typename T>(const std::shared_ptr<const Buffer<T>>& all) {
        Buffer<T> some(rows.size());
        std::ranges::transform(rows, some.begin(), [&](uint32_t row) { return (*all)[row]; });
        return std::make_shared<const Buffer<T>>(std::move(some));
    };
    block.stacks = kept(block.stacks);
    block.times = block.times ? kept(block.times) : nullptr;
    // The values stay shared: where a slot was a row, that row becomes the code.
    const auto rowsAsCodes = std::make_shared<const Codes>(rows.begin(), rows.end());
    std::map<std::shared_ptr<const Codes>, std::shared_ptr<const Codes>> keptCodes;
    for (Column& column : block.columns) {
        if (column.codes)
            column.codes = cached(keptCodes, column.codes, [&] { return kept(column.codes); });
        else if (column.values && column.hasSlotPerRow())
            column.codes = rowsAsCodes;
    }
}

} // namespace emberglass
