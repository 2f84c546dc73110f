#include "query/analyses/tracks.h"

#include "base/printable.h"
#include "base/tr.h"
#include <cmath>

namespace emberglass {

std::vector<TrackChoice> trackChoicesOf(const Profile& profile)
{
    std::vector<TrackChoice> choices;
    for (const EventType& type : profile.types) {
        const bool hasOneLine = type.eventCount > 1 && !type.findAttribute(AttributeRole::Gauge);
        for (const Attribute& each : std::span(type.attributes).first(type.hasTimes() ? type.attributes.size() : 0)) {
            const bool isUsual = !each.track.empty();
            if (isNumeric(each.kind)
                && (isUsual || (hasOneLine && !type.isView && each.meaning.kind == MeasureKind::Level)))
                choices.push_back(
                    {type.name, each.key, printable(isUsual ? each.track : type.name + ": " + each.key), isUsual});
        }
    }
    std::ranges::stable_sort(choices, {}, [](const TrackChoice& each) { return std::pair(!each.isUsual, each.title); });
    return choices;
}

Track trackOf(const Profile& profile, const TrackChoice& choice)
{
    const EventType* type = profile.findType(choice.type);
    const std::optional<size_t> column = type ? type->findAttribute(choice.key) : std::nullopt;
    if (!column)
        return {choice, {}};
    const Attribute& attribute = type->attributes[*column];
    Track track = {choice, attribute.unit, column == type->findLength()};
    for (const EventBlock& block : type->blocks) {
        for (size_t row = 0; row < block.size(); ++row) {
            const std::optional<Cell> cell = block.column(*column).at(row);
            if (!cell || block.timeAt(row) == noTime || !std::isfinite(attribute.toDouble(*cell)))
                continue;
            track.points.push_back({block.timeAt(row), attribute.toDouble(*cell)});
            track.greatest = std::max(track.greatest, track.points.back().value);
        }
    }
    std::ranges::stable_sort(track.points, {}, &Track::Point::time);
    return track;
}

} // namespace emberglass
