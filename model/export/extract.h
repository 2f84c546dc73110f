#pragma once

#include "export/valuecolumns.h"
#include "profile/attributesets.h"
#include "query/query.h"

namespace emberglass {

/// Copies a result's selected events, with their stacks transformed, into new tables. So a file that is written from
/// those holds no name, path or value of anything that was filtered out.
class Extract {
public:
    struct Event {
        StackId stack = 0;
        uint32_t attributes = 0; ///< A run of `attributeSets`.
        int64_t time = noTime;
        std::span<const int64_t> values = {}; ///< One for each column.
        const EventBlock* block = nullptr;
    };

    /// Private attributes and the folders of the inputs are copied only `withPrivate`.
    /// With `repeatsKeys`, an attribute's further values get its own key again.
    Extract(bool withPrivate, bool repeatsKeys, std::stop_token stop);

    /// The attributes that are not among `columns` go into the events' sets.
    void copyEvents(const Result& result, size_t side, std::span<const ValueColumn> columns,
                    const std::function<void(const Event&)>& use);

    CodeInterner code; ///< Its frames have their language wherever that is known, and no kind.
    StackTable stacks;
    std::vector<KeyValue> attributes; ///< Their kinds are any but Unsigned.
    RunTable<uint32_t> attributeSets; ///< Of positions in `attributes`.

private:
    uint32_t copyAttribute(const Attribute& attribute, Cell cell, const Profile& profile, const EventBlock& block);

    bool m_withPrivate;
    bool m_repeatsKeys;
    std::stop_token m_stop;
    RunIndex<uint32_t> m_setIndex;
};

} // namespace emberglass
