#include "query/calltree.h"

#include <cmath>

namespace emberglass {

CallTree::CallTree(std::shared_ptr<const Labels> labels, std::shared_ptr<const SortedPaths> paths,
                   const std::vector<Weights>& weights, WeightScale scale, Widths widths)
    : m_labels(std::move(labels))
    , m_paths(std::move(paths))
    , m_scale(std::move(scale))
    , m_widths(widths)
{
    const double ofValue = !m_scale.isComparison || widths != Widths::Before;
    double ofBaseline = m_scale.isComparison && widths != Widths::After;
    if (m_scale.comparesShares && m_scale.magnitude.value != 0)
        ofBaseline *= m_scale.baselineShare(double(m_scale.magnitude.value));
    m_rows.reserve(weights.size());
    m_sums.reserve(weights.size() + 1);
    m_offsets.reserve(weights.size() + 1);
    m_sums.emplace_back();
    m_offsets.push_back(0);
    Weights sum;
    double offset = 0;
    uint32_t shared = 0;
    for (size_t row = 0; row < weights.size(); ++row) {
        const Path& path = m_paths->rows[row];
        shared = std::min(shared, path.shared);
        if (weights[row].isZero())
            continue;
        m_rows.push_back({path.labels, path.size, std::exchange(shared, path.size)});
        m_sums.push_back(sum += weights[row]);
        offset += ofValue * std::abs(double(weights[row].value)) + ofBaseline * std::abs(double(weights[row].baseline));
        m_offsets.push_back(offset);
    }
}

CallTree CallTree::withPaths(std::shared_ptr<const SortedPaths> paths,
                             const std::function<Weights(size_t)>& weightsOfItem) const
{
    std::vector<Weights> weights(paths->rows.size());
    for (size_t item = 0; item < paths->rowOfItem.size(); ++item) {
        if (paths->rowOfItem[item] != SortedPaths::noRow)
            weights[paths->rowOfItem[item]] += weightsOfItem(item);
    }
    return {m_labels, std::move(paths), weights, m_scale, m_widths};
}

const Label& CallTree::label(const Node& node) const
{
    static const Label all = {.name = "all", .role = Label::Role::Marker};
    return node.depth == 0 ? all : (*m_labels)[labelId(node)];
}

uint32_t CallTree::rowAt(double offset, uint32_t begin, uint32_t end) const
{
    return uint32_t(std::upper_bound(m_offsets.begin() + begin + 1, m_offsets.begin() + end, offset) - m_offsets.begin()
                    - 1);
}

Node CallTree::childAt(const Node& parent, uint32_t row) const
{
    const uint32_t depth = parent.depth;
    const LabelId wanted = m_rows[row].labels[depth];
    // Most children are all of their parent or a few rows of it, so look at its edge first, and then nearby.
    const auto reach = [&](int direction, uint32_t room) {
        const auto matches = [&](uint32_t distance) {
            return m_rows[int64_t(row) + direction * int64_t(distance)].labels[depth] == wanted;
        };
        if (matches(room))
            return room;
        uint32_t inside = 0;
        uint32_t outside = 1;
        for (; outside < room && matches(outside); outside = uint32_t(std::min<uint64_t>(room, 2ULL * outside)))
            inside = outside;
        while (outside - inside > 1) {
            const uint32_t middle = inside + (outside - inside) / 2;
            (matches(middle) ? inside : outside) = middle;
        }
        return inside;
    };
    const uint32_t before = m_rows[row].shared <= depth ? 0 : reach(-1, row - firstChildRow(parent));
    const uint32_t after
        = row + 1 == parent.end || m_rows[row + 1].shared <= depth ? 0 : reach(1, parent.end - 1 - row);
    return {row - before, row + after + 1, depth + 1};
}

std::vector<Node> CallTree::children(const Node& parent) const
{
    std::vector<Node> result;
    for (uint32_t row = firstChildRow(parent); row < parent.end; row = result.back().end)
        result.push_back(childAt(parent, row));
    return result;
}

std::optional<Node> CallTree::widestChild(const Node& parent) const
{
    const std::vector<Node> all = children(parent);
    return all.empty() ? std::nullopt
                       : std::optional(std::ranges::max(all, {}, [&](const Node& child) { return width(child); }));
}

std::vector<Node> CallTree::lineage(const Node& node) const
{
    std::vector<Node> nodes = {root()};
    while (nodes.back().depth < node.depth)
        nodes.push_back(childAt(nodes.back(), node.begin));
    return nodes;
}

FramePath CallTree::pathOf(const Node& node) const
{
    FramePath path;
    for (uint32_t depth = 0; depth < node.depth; ++depth)
        path.emplace_back((*m_labels)[m_rows[node.begin].labels[depth]].name);
    return path;
}

std::optional<Node> CallTree::childNamed(const Node& parent, std::string_view name) const
{
    const std::optional<LabelId> wanted = m_labels->find(name);
    const auto end = m_rows.begin() + parent.end;
    const auto labelOf = [&](const Path& row) { return row.labels[parent.depth]; };
    const auto found
        = wanted ? std::ranges::lower_bound(m_rows.begin() + firstChildRow(parent), end, *wanted, {}, labelOf) : end;
    if (found == end || labelOf(*found) != *wanted)
        return {};
    return childAt(parent, uint32_t(found - m_rows.begin()));
}

Node CallTree::follow(const FramePath& path) const
{
    Node node = root();
    for (const std::string& name : path) {
        const std::optional<Node> child = childNamed(node, name);
        if (!child)
            break;
        node = *child;
    }
    return node;
}

} // namespace emberglass
