#pragma once

#include "formats/common/reader.h"
#include "formats/tensorflow/health.h"

#include <bitset>

namespace emberglass::tensorflow {

/// What an event says of its op. Text that is 0 is absent.
struct OpLabels {
    StringId opType = 0;
    StringId opName = 0;
    StringId graph = 0;
    StringId device = 0;
    StringId host = 0;
    StringId run = 0;
    int32_t outputSlot = 0;

    bool operator==(const OpLabels&) const = default;
};

/// The events of one of a dump's types. The same ops run again and again, so labels and health are dictionary codes.
class OpEvents {
public:
    enum class Kind { Creation, EagerExecution, GraphExecution };

    explicit OpEvents(Kind kind);

    [[nodiscard]] size_t size() const { return m_stacks.size(); }
    [[nodiscard]] uint32_t codeOf(const OpLabels& labels);
    /// `wallTime` is in seconds since 1970.
    void add(double wallTime, StackId stack, uint32_t labels, const Health& health = {});
    /// `ailment` is a position in `ailments`.
    void markAsFirst(size_t row, size_t ailment);
    [[nodiscard]] EventType emptyType() const;
    [[nodiscard]] EventType finish();

private:
    void addLabelColumns(EventType& type);
    void addHealthColumns(EventType& type);

    Kind m_kind;
    Buffer<StackId> m_stacks;
    Buffer<int64_t> m_times;
    Codes m_labelCodes;
    std::vector<OpLabels> m_labels;
    HashMap<OpLabels, uint32_t> m_codeOfLabels;
    Codes m_healthCodes;
    std::vector<Health> m_healths;
    HashMap<Health, uint32_t> m_codeOfHealth;
    HashMap<uint32_t, std::bitset<ailments.size()>> m_firstsOfCodes;
};

} // namespace emberglass::tensorflow
