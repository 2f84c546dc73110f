#include "query/namesakes.h"

#include <algorithm>

namespace emberglass {
namespace {

std::string_view lastParts(std::string_view path, size_t count)
{
    size_t start = path.size();
    for (; count > 0; --count) {
        start = start == 0 ? std::string_view::npos : path.find_last_of("/\\", start - 1);
        if (start == std::string_view::npos)
            return path;
    }
    return path.substr(start + 1);
}

size_t partsThatTellApart(const HashSet<std::string_view>& places)
{
    if (places.size() < 2)
        return 0;
    constexpr size_t mostParts = 32;
    for (size_t depth = 1; depth < mostParts; ++depth) {
        HashSet<std::string_view> ends;
        if (std::ranges::all_of(places,
                                [&](std::string_view place) { return ends.insert(lastParts(place, depth)).second; }))
            return depth;
    }
    return std::string_view::npos;
}

} // namespace

void Namesakes::add(size_t side, std::string_view name, std::string_view place)
{
    if (place.empty())
        return;
    m_allPlaces[side].insert(place);
    const auto [first, isNew] = m_firstPlaces.try_emplace(name, side, place);
    if (isNew || (first->second.second == place && first->second.first == side))
        return;
    Places& places = m_severalPlaces[name];
    places[first->second.first].insert(first->second.second);
    places[side].insert(place);
}

void Namesakes::finish()
{
    for (const auto& [name, places] : m_severalPlaces) {
        size_t depth = std::max(partsThatTellApart(places[0]), partsThatTellApart(places[1]));
        if (depth == 0) {
            const std::string_view after = *places[0].begin();
            const std::string_view before = *places[1].begin();
            if (m_allPlaces[0].contains(before) || m_allPlaces[1].contains(after))
                depth = partsThatTellApart({after, before});
        }
        if (depth > 0)
            m_depths[name] = depth;
    }
    m_firstPlaces = {};
    m_severalPlaces = {};
    m_allPlaces = {};
}

std::string_view Namesakes::qualifier(std::string_view name, std::string_view place) const
{
    const size_t depth = valueOr(m_depths, name);
    return depth == 0 ? std::string_view() : lastParts(place, depth);
}

} // namespace emberglass
