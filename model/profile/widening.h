#pragma once

#include "base/decimal.h"
#include "profile/codeinterner.h"
#include "profile/events.h"

namespace emberglass {

/// Finds the narrowest kind that holds every value of a key on whose kind producers disagree.
class KindSurvey {
public:
    void add(Value value);
    [[nodiscard]] ValueKind commonKind() const;

private:
    [[nodiscard]] bool saw(ValueKind kind) const { return m_kinds & (1U << int(kind)); }

    unsigned m_kinds = 0;
    bool m_anyNegative = false;
    bool m_anyBeyondSigned = false;
    bool m_anyBeyondDouble = false;
};

/// The same value as a cell of another kind, which a KindSurvey chose.
[[nodiscard]] Cell widened(Cell cell, const Attribute& from, ValueKind to, CodeInterner& code);

/// Finds the finest decimal scale at which a measure's weights still add up within 64 bits.
class ScaleSurvey {
public:
    void add(const Decimal& weight);
    [[nodiscard]] int scale() const;
    [[nodiscard]] bool needsRounding() const { return m_anyRounded || scale() < m_finest; }

private:
    int m_finest = 0;
    double m_magnitude = 0;
    bool m_anyRounded = false;
};

[[nodiscard]] QString roundingNotice(std::string_view measure, int scale);

} // namespace emberglass
