#pragma once

#include "profile/attributesets.h"
#include "query/query.h"

namespace emberglass {

/// A measure, as a format that holds only whole numbers calls it.
struct ValueColumn {
    Measure measure;
    std::string name;
    std::string unit;
};

/// The side's own measure and, with `withOthers`, every other one that whole numbers can hold. Throws a UsageError if
/// they cannot hold its own.
[[nodiscard]] std::vector<ValueColumn> valueColumns(const Side& side, bool withOthers);

/// When a selection starts, in ns since 1970 or else on its file's own clock, and how long it lasts.
struct Period {
    int64_t origin = 0; ///< The profile's time 0.
    int64_t start = 0;
    int64_t duration = 0;
};
[[nodiscard]] Period periodOf(const Side& side);

/// Copies a result's selected events, with their stacks transformed, into new tables. So a file that is written from
/// those holds no name, path or value of anything that was filtered out.
class Extract {
public:
    struct Event {
        StackId stack = 0;
        uint32_t attributes = 0; ///< A run of `attributeSets`.
        int64_t time = noTime;
        std::span<const int64_t> values = {}; ///< One for each column.
    };

    Extract();

    /// The attributes that are not among `columns` go into the events' sets.
    void copyEvents(const Result& result, size_t side, std::span<const ValueColumn> columns,
                    const std::function<void(const Event&)>& use);

    ProfileBuilder builder; ///< A frame's kind is Native, Kernel, Unknown or, for Java, Managed.
    std::vector<KeyValue> attributes; ///< Their kinds are any but Unsigned.
    RunTable<uint32_t> attributeSets; ///< Of positions in `attributes`.

private:
    uint32_t copyAttribute(const Attribute& attribute, Cell cell, const TextTable& strings);

    RunIndex<uint32_t> m_setIndex;
};

} // namespace emberglass
