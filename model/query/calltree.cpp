#include "query/calltree.h"

#include <cmath>

namespace emberglass {

uint8_t statesIn(const RowWeights& rows)
{
    uint8_t states = 0;
    for (const StateWeights& row : rows.states) {
        for (size_t state = 0; state < row.of.size(); ++state)
            states |= uint8_t(row.of[state] > 0) << state;
    }
    return states;
}

CallTree::CallTree(std::shared_ptr<const Labels> labels, std::shared_ptr<const SortedPaths> paths,
                   const RowWeights& rows, WeightScale scale, Widths widths)
    : m_labels(std::move(labels))
    , m_paths(std::move(paths))
    , m_scale(std::move(scale))
    , m_widths(widths)
{
    const std::span<const Weights> weights = rows.weights;
    const double ofValue = !m_scale.isComparison || widths != Widths::Before;
    double ofBaseline = m_scale.isComparison && widths != Widths::After;
    if (m_scale.comparesShares && m_scale.magnitude.value != 0)
        ofBaseline *= m_scale.baselineShare(double(m_scale.magnitude.value));
    m_weighedBefore.resize(weights.size() + 1);
    m_sums.resize(weights.size() + 1);
    m_offsets.resize(weights.size() + 1);
    uint32_t weighed = m_weighedBefore[0] = 0;
    Offset offset = m_offsets[0] = 0;
    Weights sum;
    for (size_t row = 0; row < weights.size(); ++row) {
        m_weighedBefore[row + 1] = weighed += !weights[row].isZero();
        m_sums[row + 1] = sum += weights[row];
        offset += ofValue * Offset(std::abs(weights[row].value)) + ofBaseline * Offset(std::abs(weights[row].baseline));
        m_offsets[row + 1] = offset;
    }
    const auto runningSums = []<typename T>(const Buffer<T>& items) {
        Buffer<T> sums(items.empty() ? 0 : items.size() + 1);
        for (size_t row = 0; row < items.size(); ++row)
            (sums[row + 1] = sums[row]) += items[row];
        return sums;
    };
    m_samples = runningSums(rows.samples);
    m_evidence = runningSums(rows.evidence);
    m_states = runningSums(rows.states);
}

Weights CallTree::scatteredSelf(const Node& node) const
{
    Weights sum;
    for (uint32_t row = node.begin; row < node.end; ++row)
        sum += isOwnRow(node, row) ? weightsOfRow(row) : Weights();
    return sum;
}

CallTree CallTree::withPaths(std::shared_ptr<const SortedPaths> paths) const
{
    const auto moved = [&]<typename T>(const Buffer<T>& sums) {
        Buffer<T> rows(sums.empty() ? 0 : paths->rows().size());
        for (size_t item = 0; item + 1 < sums.size(); ++item) {
            if (const uint32_t row = paths->rowOfItem()[item]; row != SortedPaths::noRow)
                rows[row] += sums[item + 1] - sums[item];
        }
        return rows;
    };
    const RowWeights rows = {moved(m_sums), moved(m_samples), moved(m_evidence), moved(m_states)};
    return {m_labels, std::move(paths), rows, m_scale, m_widths};
}

const Label& CallTree::label(const Node& node) const
{
    static const Label all = {.name = "all", .role = Label::Role::Marker};
    return node.depth == 0 ? all : (*m_labels)[labelId(node)];
}

uint32_t CallTree::rowAt(Offset offset, uint32_t begin, uint32_t end) const
{
    return uint32_t(std::upper_bound(m_offsets.begin() + begin + 1, m_offsets.begin() + end, offset) - m_offsets.begin()
                    - 1);
}

Node CallTree::childAt(const Node& parent, uint32_t row) const
{
    const uint32_t depth = parent.depth + 1;
    return {m_paths->beginOfNode(row, depth), m_paths->endOfNode(row, depth), depth};
}

std::vector<Node> CallTree::children(const Node& parent) const
{
    std::vector<Node> result;
    for (uint32_t row = firstChildRow(parent); weighedRows(row, parent.end) > 0; row = result.back().end) {
        if (weighedRows(row, row + 1) == 0)
            row = uint32_t(std::ranges::upper_bound(m_weighedBefore, m_weighedBefore[row]) - m_weighedBefore.begin()
                           - 1);
        result.push_back(childAt(parent, row));
    }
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
    for (uint32_t depth = 1; depth <= node.depth; ++depth)
        path.emplace_back((*m_labels)[m_paths->labelAt(node.begin, depth)].name);
    return path;
}

std::optional<Node> CallTree::childNamed(const Node& parent, std::string_view name) const
{
    const std::optional<LabelId> wanted = m_labels->find(name);
    for (uint32_t begin = firstChildRow(parent), end = parent.end; wanted && begin < end;) {
        const Node child = childAt(parent, begin + (end - begin) / 2);
        if (labelId(child) == *wanted)
            return weighedRows(child.begin, child.end) > 0 ? std::optional(child) : std::nullopt;
        if (labelId(child) < *wanted)
            begin = child.end;
        else
            end = child.begin;
    }
    return {};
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
