#pragma once

#include "formats/common/reader.h"
#include "profile/attributesets.h"

namespace emberglass {

/// Turns the starts and stops of TuningFork's timers into intervals with stacks, one feedlet after another.
class TimerStacks {
public:
    explicit TimerStacks(ProfileBuilder& builder);

    void beginFeedlet(StringId name);
    /// Moves the feedlet's clock on, never back, and gives the time that passed to the innermost open timer.
    int64_t advanceTo(int64_t time);
    void start(StringId timer, bool isContinued = false);
    void stop(StringId timer);
    /// Ends all open timers as unfinished: at a gap, and at the end of a feedlet.
    void abandonOpenTimers();
    /// The open timers, with `leaf` inside them.
    StackId stackWith(StringId leaf);

    /// Adds the type `interval`, and notices of the timers that did not nest.
    void finish(Recording& recording);

private:
    struct OpenTimer {
        StringId name;
        size_t row;
    };
    LocationId locationOf(StringId name);

    ProfileBuilder& m_builder;
    HashMap<StringId, LocationId> m_locations;
    std::vector<OpenTimer> m_open;
    std::vector<LocationId> m_openLocations;
    HashMap<StringId, size_t> m_openCounts;
    StringId m_feedlet = 0;
    int64_t m_now = noTime;

    Buffer<StackId> m_stacks;
    Buffer<int64_t> m_times;
    Values m_durations;
    Values m_continued;
    Values m_unfinished;
    Codes m_codes;
    AttributeSets m_sets;
    StringId m_timerKey;
    StringId m_feedletKey;
    int64_t m_ignoredStops = 0;
};

} // namespace emberglass
