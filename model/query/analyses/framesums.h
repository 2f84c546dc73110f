#pragma once

#include "query/query.h"

namespace emberglass {

/// A frame of one of a result's profiles. It lives as long as the result.
struct FrameRef {
    const Profile* profile = nullptr;
    LocationId location = 0;
    const Frame* frame = nullptr;
    LabelId label = 0;

    [[nodiscard]] const CodeTables& code() const { return profile->code; }
    [[nodiscard]] const Function& function() const { return code().functions[frame->function]; }
    [[nodiscard]] MappingId mappingId() const { return code().locations[location].mapping; }
    [[nodiscard]] const Mapping& mapping() const { return code().mappings[mappingId()]; }
    [[nodiscard]] std::string functionName(const Result& result) const
    {
        return result.shaped->names().function(code(), location, *frame);
    }
    [[nodiscard]] std::string_view text(StringId id) const { return code().strings[id]; }
};

struct Totals {
    Weights self;
    Weights total; ///< A stack counts once, however many of its frames have the key.
    bool isUsed = false;
    Weights innermost = {}; ///< The stacks in which no later frame has any key. So these count each stack once.
};

constexpr uint32_t noKey = ~uint32_t(0);

/// Adds up the stacks that pass through `frame`, of both sides, by any property of their frames. `keyOf` numbers that
/// from 0, or gives `noKey`. It is asked once for each frame of the profiles, on the calling thread.
[[nodiscard]] std::vector<Totals> sumFramesBy(const Result& result, const FrameSelection& frame,
                                              const std::function<uint32_t(const FrameRef&)>& keyOf,
                                              const std::stop_token& stop);

} // namespace emberglass
