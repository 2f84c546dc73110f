#pragma once

#include "formats/otlp/dictionary.h"

namespace emberglass::otlp {

/// All that the events of a series have in common.
struct SeriesKind {
    StringId type = 0;
    StringId unit = 0;
    Period period = {};
    Meaning meaning = {};
    /// The standard type that it belongs in, if any. Of one scope's several ways to count CPU samples, only one does.
    Subject standard = Subject::Unknown;
    // These matter only to snapshots.
    uint64_t process = 0;
    int64_t time = noTime;
    uint32_t message = 0;
};

/// Events of one sample type on their way to becoming a block.
class Series {
public:
    explicit Series(SeriesKind kind);

    [[nodiscard]] size_t size() const { return m_stacks.size(); }
    void reserve(size_t events);
    /// Returns the code of a list of attributes.
    uint32_t addAttributes(std::span<const KeyValue> pairs) { return m_attributeSets.add(pairs); }
    /// One event for each value. `times` is as long as `values`, or else is empty and they take `profileTime`.
    void addEvents(StackId stack, uint32_t attributes, std::span<const int64_t> values, std::span<const int64_t> times,
                   int64_t profileTime);

    [[nodiscard]] const SeriesKind& kind() const { return m_kind; }
    [[nodiscard]] std::optional<int64_t> earliestTime() const;
    [[nodiscard]] EventType finish(ProfileBuilder& builder);

private:
    SeriesKind m_kind;
    bool m_hasTimestamps = false;
    AttributeSets m_attributeSets;
    Buffer<StackId> m_stacks;
    // Each of these stays empty while all of its entries would be the same: no time, code 0 and the value 1.
    Buffer<int64_t> m_times;
    Codes m_codes;
    Buffer<Cell> m_values;
};

/// The name of each type's one measure.
constexpr std::string_view valueMeasure = "value";

} // namespace emberglass::otlp
