#include "profile/widening.h"

#include "base/tr.h"

#include <cmath>

namespace emberglass {

void KindSurvey::add(Value value)
{
    m_kinds |= 1U << int(value.kind);
    if (value.kind != ValueKind::Signed && value.kind != ValueKind::Unsigned)
        return;
    constexpr Cell exactInDouble = Cell(1) << 53;
    (value.kind == ValueKind::Signed ? m_anyNegative : m_anyBeyondSigned) |= value.cell < 0;
    m_anyBeyondDouble |= m_anyBeyondSigned || value.cell > exactInDouble || value.cell < -exactInDouble;
}

ValueKind KindSurvey::commonKind() const
{
    if (std::has_single_bit(m_kinds))
        return ValueKind(std::countr_zero(m_kinds));
    if (saw(ValueKind::Text) || saw(ValueKind::Bool))
        return ValueKind::Text;
    if (saw(ValueKind::Double))
        return m_anyBeyondDouble ? ValueKind::Text : ValueKind::Double;
    if (!m_anyBeyondSigned)
        return ValueKind::Signed;
    return m_anyNegative ? ValueKind::Text : ValueKind::Unsigned;
}

Cell widened(Cell cell, const Attribute& from, ValueKind to, CodeInterner& code)
{
    if (from.kind == to)
        return cell;
    if (to == ValueKind::Text)
        return code.string(from.toText(cell, {}));
    return to == ValueKind::Double ? Value::ofDouble(from.toDouble(cell)).cell : cell;
}

void ScaleSurvey::add(const Decimal& weight)
{
    m_finest = std::max(m_finest, weight.scale);
    m_magnitude += std::abs(double(weight.digits)) / double(powerOfTen(weight.scale));
    m_anyRounded |= weight.rounded;
}

int ScaleSurvey::scale() const
{
    constexpr double room = 9.2e18;
    int scale = m_finest;
    while (scale > 0 && m_magnitude * double(powerOfTen(scale)) > room)
        --scale;
    return scale;
}

QString roundingNotice(std::string_view measure, int scale)
{
    return Tr::tr("The weights of “%1” were rounded to %2 decimals, so that they add up within 64 bits.")
        .arg(toQString(measure), QString::number(scale));
}

} // namespace emberglass
