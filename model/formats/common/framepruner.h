#pragma once

#include "profile/builder.h"

#include <ranges>

namespace re2 {
class RE2;
}

namespace emberglass {

/// Applies a pprof profile's `drop_frames` and `keep_frames`, which OTLP carries as attributes.
class FramePruner {
public:
    /// What a location takes from the stacks that it is in.
    enum class Cut : uint8_t { None, Callees, ItselfAndCallees };
    struct Location {
        LocationId id = 0;
        Cut cut = Cut::None;
    };

    /// Drops nothing.
    FramePruner() = default;
    FramePruner(std::string_view drop, std::string_view keep, Notices& notices);

    [[nodiscard]] bool isActive() const { return m_drop != nullptr; }
    /// Tells it of a function, before any location has that.
    void add(FunctionId id, std::string_view name);
    /// Removes the dropped inlined frames from a location's, which have the outermost first.
    [[nodiscard]] Cut prune(std::vector<Frame>& frames) const;

    /// `locationOf` gives the Location for one of `leafFirst`. The result is root first, and lies in `stack`.
    template <typename LocationOf>
    static std::span<const LocationId> stackOf(std::span<const uint64_t> leafFirst, const LocationOf& locationOf,
                                               Buffer<LocationId>& stack)
    {
        stack.resize(leafFirst.size());
        LocationId* next = stack.data();
        bool pastLeadingMatches = false;
        for (const uint64_t reference : leafFirst | std::views::reverse) {
            const Location location = locationOf(reference);
            *next++ = location.id;
            if (location.cut == Cut::None)
                pastLeadingMatches = true;
            else if (pastLeadingMatches)
                return {stack.data(), next - (location.cut == Cut::ItselfAndCallees)};
        }
        return stack;
    }

private:
    std::shared_ptr<const re2::RE2> m_drop;
    std::shared_ptr<const re2::RE2> m_keep;
    HashSet<FunctionId> m_dropped;
};

} // namespace emberglass
