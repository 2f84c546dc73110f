#include "profile/attributesets.h"

#include "profile/units.h"
#include "profile/widening.h"

namespace emberglass {

uint32_t AttributeSets::add(std::span<const KeyValue> pairs)
{
    m_scratch.clear();
    for (const KeyValue& pair : pairs)
        m_scratch.push_back({pair.key, pair.unit, uint64_t(pair.value.kind), pair.value.cell});
    return m_index.intern(m_sets, m_scratch);
}

void AttributeSets::addColumnsTo(EventType& type, Codes codes, ProfileBuilder& builder) const
{
    struct Key {
        Attribute attribute;
        KindSurvey kinds = {};
        std::vector<std::pair<uint32_t, Value>> uses = {};
    };
    std::vector<Key> keys;
    HashMap<std::string, size_t> byName;
    HashMap<uint64_t, size_t> byKeyAndUnit;
    // A key that comes with a second unit becomes a second attribute, `key:unit`.
    const auto positionOf = [&](const Pair& pair) {
        Attribute attribute
            = {.key = std::string(builder.text(pair.key)), .unit = std::string(builder.text(pair.unit))};
        if (const auto known = byName.find(attribute.key); known != byName.end()) {
            std::string& unit = keys[known->second].attribute.unit;
            if (unit.empty())
                unit = attribute.unit;
            if (!attribute.unit.empty() && !sameUnit(unit, attribute.unit))
                attribute.key += ':' + attribute.unit;
        }
        const auto [entry, isNew] = byName.try_emplace(attribute.key, keys.size());
        if (isNew)
            keys.push_back({std::move(attribute)});
        checkAttributeCount(keys.size());
        return entry->second;
    };
    for (uint32_t set = 0; set < m_sets.size(); ++set) {
        for (const Pair& pair : m_sets[set]) {
            Key& key
                = keys[cached(byKeyAndUnit, uint64_t(pair.key) << 32 | pair.unit, [&] { return positionOf(pair); })];
            if (!key.uses.empty() && key.uses.back().first == set)
                continue;
            key.uses.emplace_back(set, Value{ValueKind(pair.kind), pair.cell});
            key.kinds.add(key.uses.back().second);
        }
    }

    builder.countItems(keys.size() * m_sets.size());
    const auto sharedCodes = m_sets.size() > 1 ? std::make_shared<const Codes>(std::move(codes)) : nullptr;
    for (Key& key : keys) {
        key.attribute.kind = key.kinds.commonKind();
        Values values;
        values.cells.assign(m_sets.size(), 0);
        values.absent.assign(m_sets.size(), true);
        for (const auto& [set, value] : key.uses) {
            values.cells[set] = value.kind == key.attribute.kind
                ? value.cell
                : widened(value.cell, {.key = {}, .kind = value.kind}, key.attribute.kind, builder);
            values.absent[set] = false;
        }
        type.addColumn(std::move(key.attribute), Column::of(std::move(values), sharedCodes));
    }
}

} // namespace emberglass
