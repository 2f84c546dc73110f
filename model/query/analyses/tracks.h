#pragma once

#include "profile/profile.h"

namespace emberglass {

/// An attribute of some type that can be drawn over time: a level as a line, or a span's length as bars.
struct TrackChoice {
    std::string type;
    std::string key;
    QString title;
    bool isUsual = false; ///< Its reader thinks that anyone would want to see it.

    bool operator==(const TrackChoice&) const = default;
};

struct Track {
    struct Point {
        int64_t time;
        double value;
    };
    TrackChoice choice;
    std::string unit;
    bool holdsSpans = false; ///< Each value is then a length in ns.
    std::vector<Point> points = {}; ///< In order.
    double greatest = 0;
};

/// The usual ones first, and then every other level that has one reading at a time.
[[nodiscard]] std::vector<TrackChoice> trackChoicesOf(const Profile& profile);
/// It has no points if the profile lacks the choice.
[[nodiscard]] Track trackOf(const Profile& profile, const TrackChoice& choice);

} // namespace emberglass
