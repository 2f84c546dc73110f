#pragma once

#include "base/decimal.h"
#include "base/notices.h"
#include "profile/events.h"

namespace emberglass {

enum class Clock { Absent, Monotonic, Date };

/// In 1973. What claims to be an earlier date is the time since a machine started, or is in another unit than ns.
constexpr int64_t earliestDate = 100'000'000'000'000'000;

/// The comment or scope that marks our own exports, whose default measure is a user's choice.
constexpr std::string_view ownProducerName = "emberglass";

/// One of the files that a profile was read from.
struct Origin {
    QString format;
    QString version = {};
    QString producer = {};
    Clock clock = Clock::Absent;
    std::optional<int64_t> start = {}; ///< As the file states it; else the time of its first event.
    std::optional<int64_t> duration = {}; ///< In ns, where the file states it.
    QString name = {}; ///< Its path, less the folders that all the profile's files share.
    QString publicName = {}; ///< For exports: with no folder, and yet unlike the others'.

    /// Widens `start` and `duration` to hold another stretch of time.
    void cover(int64_t from, int64_t length)
    {
        const Int128 end = std::max(Int128(from) + length, Int128(start.value_or(from)) + duration.value_or(0));
        start = std::min(start.value_or(from), from);
        duration = saturated(end - *start);
    }
};

/// An event that a user will want to be taken to, such as the first that made a NaN.
struct Landmark {
    QString finding; ///< "This run made a NaN." Empty if other landmarks tell it better.
    QString action; ///< "Show the first NaN"
    std::string type;
    std::string key; ///< The attribute that is 1 on the event.
    std::string libraryFiles = {}; ///< A pattern of the files whose frames are not the place to look at.
};

/// Source text that a file holds.
struct EmbeddedSource {
    StringId host = 0;
    StringId path = 0;
    std::shared_ptr<const std::string> text;
};

/// All that was read from one or more files. It never changes, so any thread may read it.
struct Profile {
    CodeTables code;
    std::shared_ptr<const Stacks> stacks;
    std::vector<EventType> types; ///< Those that a user would look at first come first; those without events last.
    std::vector<EmbeddedSource> sources;
    std::vector<Origin> origins;
    std::vector<Landmark> landmarks;
    std::vector<Notice> notices;
    std::optional<int64_t> startDate; ///< Time 0 in ns since 1970, if any file has dates.
    int64_t statedEnd = 0; ///< The latest end that a file states, in ns from time 0.

    [[nodiscard]] const EventType* findType(std::string_view name) const
    {
        const auto found = std::ranges::find(types, name, &EventType::name);
        return found == types.end() ? nullptr : &*found;
    }
    [[nodiscard]] bool hasFoldersInNames() const
    {
        return std::ranges::any_of(origins, [](const Origin& origin) { return origin.name.contains('/'); });
    }
    /// From time 0 to the last event or, where events are sums, to the end of their profile; in ns.
    [[nodiscard]] int64_t duration() const
    {
        int64_t last = statedEnd;
        for (const EventType& type : types)
            last = std::max(last, type.lastTime);
        return last;
    }
};

using ProfilePtr = std::shared_ptr<const Profile>;

} // namespace emberglass
