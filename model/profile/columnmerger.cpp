#include "profile/columnmerger.h"

#include "base/units.h"
#include "profile/widening.h"

#include <cmath>

namespace emberglass {
namespace {

/// NaN and the infinities weigh nothing. What is too large to hold saturates, so that summing it is refused.
Decimal weightAt(const Contribution& from, size_t slot)
{
    const Cell cell = from.column->values->asWeights()[slot];
    if (from.attribute->kind != ValueKind::Double)
        return {cell, from.attribute->scale};
    const double number = from.attribute->toDouble(cell);
    return std::isfinite(number) ? toDecimal(number).value_or(Decimal{std::numeric_limits<int64_t>::max()}) : Decimal();
}

/// The last digits of a double are those of its binary form, and not worth a notice.
bool keepsPrecision(const Contribution& from, const Buffer<int64_t>& weights, int scale)
{
    constexpr int64_t enoughDigits = 1'000'000;
    for (size_t slot = 0; slot < weights.size(); ++slot) {
        if (from.attribute->kind == ValueKind::Double && std::abs(weights[slot]) >= enoughDigits)
            continue;
        if (const Decimal exact = weightAt(from, slot); exact.rounded || exact.scale > scale)
            return false;
    }
    return true;
}

Values converted(const Contribution& from, const Attribute& to, CodeInterner& code)
{
    Values values = *from.column->values;
    values.weights.resize(to.isMeasure ? values.cells.size() : 0);
    for (size_t slot = 0; slot < values.cells.size(); ++slot) {
        Cell& cell = values.cells[slot];
        if (to.isMeasure)
            values.weights[slot] = saturated(rescaled(weightAt(from, slot), to.scale));
        if (to.kind == ValueKind::Signed && to.scale != from.attribute->scale)
            cell = saturated(rescaled({cell, from.attribute->scale}, to.scale));
        else if (values.has(slot))
            cell = widened(cell, *from.attribute, to.kind, code);
    }
    return values;
}

void convertUnit(const Contribution& from, const std::string& unit)
{
    const int64_t factor = conversionFactor(from.attribute->unit, unit);
    if (factor <= 1 || !isNumeric(from.attribute->kind))
        return;
    Values values = *from.column->values;
    for (Cell& cell : values.cells) {
        cell = from.attribute->kind == ValueKind::Double
            ? Value::ofDouble(from.attribute->toDouble(cell) * double(factor)).cell
            : saturated(Int128(cell) * factor);
    }
    for (int64_t& weight : values.weights)
        weight = saturated(Int128(weight) * factor);
    from.column->values = std::make_shared<const Values>(std::move(values));
}

/// The loop that adds up weights finds a slot by its code alone.
void spellOutSlots(Column& column)
{
    Codes slots(column.codes->size());
    for (size_t row = 0; row < slots.size(); ++row)
        slots[row] = uint32_t(column.slotOf(row));
    column = {column.values, std::make_shared<const Codes>(std::move(slots))};
}

} // namespace

Meaning commonMeaning(Meaning first, const Meaning& other)
{
    // Blocks that are no snapshots count in full, so a measure that is of snapshots anywhere can be so everywhere.
    if (first.kind != other.kind && !first.isOfSnapshots())
        first.kind = other.isOfSnapshots() ? other.kind : MeasureKind::Amount;
    if (first.subject != other.subject)
        first.subject = Subject::Unknown;
    if (first.samples != other.samples)
        first.samples.clear();
    if (first.source != other.source)
        first.source.clear();
    return first;
}

bool ColumnMerger::needsConverting(const Attribute& merged) const
{
    return !m_areAlike || (merged.isMeasure && merged.kind == ValueKind::Double);
}

void ColumnMerger::survey(Attribute& merged, std::span<const Contribution> added)
{
    std::tie(merged.kind, merged.scale) = m_firstForm;
    if (!m_areAlike) {
        for (const Contribution& from : added) {
            for (const Cell cell : from.column->values->cells)
                m_kinds.add({from.attribute->kind, cell});
        }
        merged.kind = m_kinds.commonKind();
    }
    merged.isMeasure &= isNumeric(merged.kind);
    if (!needsConverting(merged))
        return;
    for (const Contribution& from : added) {
        for (size_t slot = 0; merged.isMeasure && slot < from.column->values->cells.size(); ++slot)
            m_scales.add(weightAt(from, slot));
    }
    merged.scale = m_scales.scale();
}

bool ColumnMerger::add(const Attribute& declared, std::span<const Contribution> added, CodeInterner& code)
{
    if (!m_merged && added.empty())
        return true;
    const Attribute& first = m_merged ? *m_merged : *added[0].attribute;
    if (!m_merged)
        m_firstForm = {first.kind, first.scale};
    const bool wereAlike = m_areAlike;
    Attribute merged = declared;
    merged.meaning = first.meaning;
    merged.isPrivate |= first.isPrivate;
    for (const Contribution& from : added) {
        merged.meaning = commonMeaning(std::move(merged.meaning), from.attribute->meaning);
        merged.isPrivate |= from.attribute->isPrivate;
        m_areAlike &= std::pair(from.attribute->kind, from.attribute->scale) == m_firstForm;
        convertUnit(from, merged.unit);
        if (merged.isMeasure && from.column->presentCodes)
            spellOutSlots(*from.column);
    }
    survey(merged, added);
    const auto formOf
        = [](const Attribute& each) { return std::tie(each.unit, each.kind, each.scale, each.isMeasure); };
    if (m_merged && (wereAlike != m_areAlike || formOf(*m_merged) != formOf(merged)))
        return false;
    for (const Contribution& from : added.first(needsConverting(merged) ? added.size() : 0)) {
        Values values = converted(from, merged, code);
        m_losesDigits |= m_scales.needsRounding() && !keepsPrecision(from, values.weights, merged.scale);
        from.column->values = std::make_shared<const Values>(std::move(values));
    }
    m_merged = std::move(merged);
    return true;
}

Attribute ColumnMerger::describe(const Attribute& declared, Notices& notices) const
{
    if (m_losesDigits)
        notices.add(roundingNotice(m_merged->key, m_merged->scale));
    return m_merged.value_or(declared);
}

} // namespace emberglass
