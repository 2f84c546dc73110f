#pragma once

#include "profile/events.h"
#include "profile/notices.h"

namespace emberglass {

enum class Clock { Absent, Monotonic, Date };

/// One of the files that a profile was read from.
struct Origin {
    QString format;
    QString version = {};
    QString producer = {};
    Clock clock = Clock::Absent;
    std::optional<int64_t> start = {}; ///< As the file states it; else the time of its first event.
    QString name = {};
};

/// Source text that a file holds.
struct EmbeddedSource {
    StringId host = 0;
    StringId path = 0;
    std::shared_ptr<const std::string> text;
};

/// All that was read from one or more files. It never changes, so any thread may read it.
struct Profile {
    Code code;
    std::shared_ptr<const Stacks> stacks;
    std::vector<EventType> types; ///< Those that a user would look at first come first; those without events last.
    std::vector<EmbeddedSource> sources;
    std::vector<Origin> origins;
    std::vector<Notice> notices;
    std::optional<int64_t> startDate; ///< Time 0 in ns since 1970, if any file has dates.

    [[nodiscard]] const EventType* findType(std::string_view name) const
    {
        const auto found = std::ranges::find(types, name, &EventType::name);
        return found == types.end() ? nullptr : &*found;
    }
    /// From time 0 to the last event, in ns.
    [[nodiscard]] int64_t duration() const
    {
        int64_t last = 0;
        for (const EventType& type : types)
            last = std::max(last, type.lastTime);
        return last;
    }
};

using ProfilePtr = std::shared_ptr<const Profile>;

} // namespace emberglass
