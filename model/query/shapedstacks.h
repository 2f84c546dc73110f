#pragma once

#include "query/sortedpaths.h"
#include "query/stackshaper.h"
#include "query/weighedevents.h"

namespace emberglass {

using Sides = std::vector<std::shared_ptr<const WeighedEvents>>;

/// The paths of all buckets of one or two sides. It depends on no filter or measure, so it lasts across those, and
/// across the snapshots of a growing profile until one has new code or new buckets.
class ShapedStacks {
public:
    ShapedStacks(const Sides& sides, Shape shape, const std::stop_token& stop);

    [[nodiscard]] bool fits(const Sides& sides, const Shape& shape) const;
    [[nodiscard]] const std::shared_ptr<const Labels>& labels() const { return m_labels; }
    [[nodiscard]] const std::shared_ptr<const SortedPaths>& paths() const { return m_paths; }
    [[nodiscard]] const FunctionNames& names() const { return m_names; }
    [[nodiscard]] const StackShaper& shaper(size_t side) const { return m_parts[side].shaper; }
    /// For each of a side's buckets its row, or `noRow` if a transform left it out.
    [[nodiscard]] std::span<const uint32_t> rowsOfBuckets(size_t side) const;
    /// The same paths from the leaf up, whose items are the rows of `paths`. Groups stay at the root.
    [[nodiscard]] std::shared_ptr<const SortedPaths> inverted(const std::stop_token& stop) const;

private:
    struct Part {
        ProfilePtr profile;
        std::shared_ptr<const Buckets> buckets;
        StackShaper shaper;
        std::vector<LabelId> groupLabels = {};
        size_t firstItem = 0;
    };

    bool pathOf(const Part& part, size_t bucket, Buffer<LabelId>& path) const;

    Shape m_shape;
    FunctionNames m_names;
    std::vector<Part> m_parts;
    std::shared_ptr<const Labels> m_labels;
    std::shared_ptr<const SortedPaths> m_paths;
};

} // namespace emberglass
