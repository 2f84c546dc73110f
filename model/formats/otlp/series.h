#pragma once

#include "formats/otlp/dictionary.h"

namespace emberglass::otlp {

/// Events of one sample type on their way to becoming a block.
class Series {
public:
    Series(StringId type, StringId unit, QString description);

    [[nodiscard]] size_t size() const { return m_stacks.size(); }
    void reserve(size_t events);
    /// Returns the code of a list of attributes.
    uint32_t addAttributes(std::span<const KeyValue> pairs) { return m_attributeSets.add(pairs); }
    /// One event for each value. `times` is as long as `values`, or empty.
    void addEvents(StackId stack, uint32_t attributes, std::span<const int64_t> values, std::span<const int64_t> times);

    [[nodiscard]] StringId type() const { return m_type; }
    [[nodiscard]] std::optional<int64_t> earliestTime() const;
    [[nodiscard]] EventType finish(ProfileBuilder& builder);

private:
    StringId m_type;
    StringId m_unit;
    QString m_description;
    AttributeSets m_attributeSets;
    Buffer<StackId> m_stacks;
    // Each of these stays empty while all of its entries would be the same: no time, code 0 and the value 1.
    Buffer<int64_t> m_times;
    Codes m_codes;
    Buffer<Cell> m_values;
};

} // namespace emberglass::otlp
