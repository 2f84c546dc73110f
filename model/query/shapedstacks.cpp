#include "query/shapedstacks.h"

#include "query/pathsort.h"

namespace emberglass {

ShapedStacks::ShapedStacks(const Sides& sides, Shape shape, const std::stop_token& stop)
    : m_shape(std::move(shape))
    , m_names(*sides.front()->profile, *sides.back()->profile, m_shape)
{
    auto labels = std::make_shared<Labels>();
    size_t itemCount = 0;
    for (const auto& side : sides) {
        Part part = {side->profile, side->sorted.buckets, StackShaper(*side->profile, m_shape, m_names, *labels, stop)};
        for (const std::string& name : side->buckets().groupNames)
            part.groupLabels.push_back(labels->add({.name = name, .role = Label::Role::Group}));
        // Two choices from one type have the same paths.
        const bool repeatsFirst
            = !m_parts.empty() && m_parts[0].buckets == part.buckets && m_parts[0].profile == part.profile;
        part.firstItem = repeatsFirst ? 0 : std::exchange(itemCount, itemCount + part.buckets->all.size());
        m_parts.push_back(std::move(part));
    }
    const std::vector<LabelId> ids = labels->sort();
    for (Part& part : m_parts) {
        part.shaper.renumberLabels(ids);
        std::ranges::transform(part.groupLabels, part.groupLabels.begin(),
                               [&](uint32_t number) { return ids[number]; });
    }
    m_labels = std::move(labels);
    m_paths = sortPaths(itemCount, stop, [&](size_t item, Buffer<LabelId>& path) {
        const Part& part = item < m_parts[0].buckets->all.size() ? m_parts.front() : m_parts.back();
        return pathOf(part, item - part.firstItem, path);
    });
}

bool ShapedStacks::pathOf(const Part& part, size_t bucket, Buffer<LabelId>& path) const
{
    if (!part.buckets->isUsed[bucket] || !part.shaper.labelsOf(part.buckets->all[bucket].stack, path))
        return false;
    if (!m_shape.hasBoxPerFrame())
        path.erase(std::unique(path.begin(), path.end()), path.end());
    const std::span<const uint32_t> names = part.buckets->groups[part.buckets->all[bucket].group];
    path.insert(path.begin(), names.size(), 0);
    std::ranges::transform(names, path.begin(), [&](uint32_t name) { return part.groupLabels[name]; });
    return true;
}

bool ShapedStacks::fits(const Sides& sides, const Shape& shape) const
{
    const auto hasSamePaths = [](const std::shared_ptr<const WeighedEvents>& side, const Part& part) {
        return side->sorted.buckets == part.buckets && side->profile->code.revision == part.profile->code.revision;
    };
    const bool comparesRuns = sides.front()->profile != sides.back()->profile;
    return shape == m_shape && comparesRuns == m_names.comparesRuns()
        && std::ranges::equal(sides, m_parts, hasSamePaths);
}

std::span<const uint32_t> ShapedStacks::rowsOfBuckets(size_t side) const
{
    return m_paths->rowOfItem().subspan(m_parts[side].firstItem, m_parts[side].buckets->all.size());
}

std::shared_ptr<const SortedPaths> ShapedStacks::inverted(const std::stop_token& stop) const
{
    return sortPaths(m_paths->rows().size(), stop,
                     [this, read = PathReader(*m_paths)](size_t row, Buffer<LabelId>& path) mutable {
                         const std::span<const LabelId> labels = read(row);
                         const auto frames = labels.begin() + std::ssize(m_shape.groupBy);
                         path.resize(labels.size());
                         std::reverse_copy(frames, labels.end(), std::copy(labels.begin(), frames, path.begin()));
                         return true;
                     });
}

} // namespace emberglass
