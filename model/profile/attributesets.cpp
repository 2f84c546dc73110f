#include "profile/attributesets.h"

#include "base/units.h"
#include "profile/widening.h"

namespace emberglass {
namespace {

/// An attribute, and the sets that have a value for it.
struct KeyUses {
    Attribute attribute;
    KindSurvey kinds = {};
    std::vector<std::pair<uint32_t, Value>> uses = {};
    uint32_t repeatsInLastSet = 0;

    [[nodiscard]] bool isIn(uint32_t set) const { return !uses.empty() && uses.back().first == set; }
};

class KeyList {
public:
    /// A key that comes with a second unit becomes a second attribute, `key:unit`.
    size_t positionOf(Attribute attribute)
    {
        if (const auto known = m_byName.find(attribute.key); known != m_byName.end()) {
            std::string& unit = all[known->second].attribute.unit;
            if (unit.empty())
                unit = attribute.unit;
            if (!attribute.unit.empty() && !sameUnit(unit, attribute.unit))
                attribute.key += ':' + attribute.unit;
        }
        const auto [entry, isNew] = m_byName.try_emplace(attribute.key, all.size());
        if (isNew)
            all.push_back({std::move(attribute)});
        checkAttributeCount(all.size());
        return entry->second;
    }

    /// Of `key.1`, `key.2`…
    size_t positionOfRepeat(size_t first)
    {
        const Attribute& original = all[first].attribute;
        return positionOf({.key = original.key + '.' + std::to_string(++all[first].repeatsInLastSet),
                           .unit = original.unit,
                           .continues = original.key});
    }

    std::vector<KeyUses> all;

private:
    HashMap<std::string, size_t> m_byName;
};

/// A key that few sets have gets a slot only for each of those, so that memory follows the input.
Column columnOf(const KeyUses& key, size_t setCount, const std::shared_ptr<const Codes>& codes, ProfileBuilder& builder)
{
    constexpr size_t mostSlotsPerUse = 32;
    const bool isSparse = setCount > mostSlotsPerUse * key.uses.size();
    Values values;
    values.cells.assign(isSparse ? key.uses.size() + 1 : setCount, 0);
    values.absent.assign(values.cells.size(), true);
    Codes present;
    for (const auto& [set, value] : key.uses) {
        if (isSparse)
            present.push_back(set);
        const size_t slot = isSparse ? present.size() : set;
        values.cells[slot] = value.kind == key.attribute.kind
            ? value.cell
            : widened(value.cell, {.key = {}, .kind = value.kind}, key.attribute.kind, builder);
        values.absent[slot] = false;
    }
    builder.countItems(values.cells.size());
    Column column = Column::of(std::move(values), codes);
    if (isSparse)
        column.presentCodes = std::make_shared<const Codes>(std::move(present));
    return column;
}

} // namespace

uint32_t AttributeSets::add(std::span<const KeyValue> pairs)
{
    m_scratch.clear();
    for (const KeyValue& pair : pairs)
        m_scratch.push_back({pair.key, pair.unit, uint64_t(pair.value.kind), pair.value.cell});
    return m_index.intern(m_sets, m_scratch);
}

void AttributeSets::addColumnsTo(EventType& type, Codes codes, ProfileBuilder& builder) const
{
    KeyList keys;
    HashMap<uint64_t, size_t> byKeyAndUnit;
    for (uint32_t set = 0; set < m_sets.size(); ++set) {
        for (const Pair& pair : m_sets[set]) {
            size_t position = cached(byKeyAndUnit, uint64_t(pair.key) << 32 | pair.unit, [&] {
                return keys.positionOf(
                    {.key = std::string(builder.text(pair.key)), .unit = std::string(builder.text(pair.unit))});
            });
            if (!keys.all[position].isIn(set))
                keys.all[position].repeatsInLastSet = 0;
            else if (m_repeats == Repeats::AreFurtherValues)
                position = keys.positionOfRepeat(position);
            if (KeyUses& key = keys.all[position]; !key.isIn(set)) {
                key.uses.emplace_back(set, Value{ValueKind(pair.kind), pair.cell});
                key.kinds.add(key.uses.back().second);
            }
        }
    }

    const auto sharedCodes = m_sets.size() > 1 ? std::make_shared<const Codes>(std::move(codes)) : nullptr;
    std::vector<std::pair<Attribute, Column>> columns;
    for (KeyUses& key : keys.all) {
        key.attribute.kind = key.kinds.commonKind();
        Column column = columnOf(key, m_sets.size(), sharedCodes, builder);
        columns.emplace_back(std::move(key.attribute), std::move(column));
    }
    type.addColumns(std::move(columns));
}

} // namespace emberglass
