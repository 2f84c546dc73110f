#pragma once

#include "profile/threadstates.h"
#include "query/sortedpaths.h"
#include "query/view.h"
#include "query/weights.h"

namespace emberglass {

/// The rows that share their first `depth` labels. The root has depth 0.
struct Node {
    uint32_t begin = 0;
    uint32_t end = 0;
    uint32_t depth = 0;

    [[nodiscard]] bool contains(const Node& other) const
    {
        return begin <= other.begin && other.end <= end && depth <= other.depth;
    }
    bool operator==(const Node&) const = default;
};

/// A place along a tree's width. A double would lose a weight of 1 that lies beside one of 2^53.
using Offset = long double;

/// An absolute weight for each ThreadState.
struct StateWeights {
    std::array<double, threadStateNames.size()> of = {};

    StateWeights& operator+=(const StateWeights& other)
    {
        std::ranges::transform(of, other.of, of.begin(), std::plus());
        return *this;
    }
    StateWeights operator-(const StateWeights& other) const
    {
        StateWeights difference;
        std::ranges::transform(of, other.of, difference.of.begin(), std::minus());
        return difference;
    }
};

/// What each row of some sorted paths holds.
struct RowWeights {
    Buffer<Weights> weights;
    Buffer<Weights> samples = {}; ///< Empty unless the weights are estimated from samples.
    Buffer<Evidence> evidence = {}; ///< Empty unless it is a comparison with a sampled side.
    Buffer<StateWeights> states = {}; ///< Empty unless the events have states.
};

/// As `WeightScale::threadStates` has them.
[[nodiscard]] uint8_t statesIn(const RowWeights& rows);

/// Weights on sorted paths. A node's total is a difference of two running sums.
class CallTree {
public:
    /// Nodes whose rows all weigh nothing are left out.
    CallTree(std::shared_ptr<const Labels> labels, std::shared_ptr<const SortedPaths> paths, const RowWeights& rows,
             WeightScale scale, Widths widths);
    /// A tree with the same labels and scale on other paths, whose items are the rows of this one.
    [[nodiscard]] CallTree withPaths(std::shared_ptr<const SortedPaths> paths) const;

    [[nodiscard]] const Labels& labels() const { return *m_labels; }
    [[nodiscard]] const WeightScale& scale() const { return m_scale; }
    [[nodiscard]] const SortedPaths& paths() const { return *m_paths; }
    [[nodiscard]] Weights weightsOfRow(size_t row) const { return m_sums[row + 1] - m_sums[row]; }

    [[nodiscard]] Node root() const { return {0, uint32_t(m_paths->rows().size()), 0}; }
    /// How many of the rows from `begin` up to `end` weigh anything.
    [[nodiscard]] uint32_t weighedRows(uint32_t begin, uint32_t end) const
    {
        return m_weighedBefore[end] - m_weighedBefore[begin];
    }
    /// Not for the root.
    [[nodiscard]] LabelId labelId(const Node& node) const { return m_paths->labelAt(node.begin, node.depth); }
    [[nodiscard]] const Label& label(const Node& node) const;
    [[nodiscard]] Weights total(const Node& node) const { return m_sums[node.end] - m_sums[node.begin]; }
    [[nodiscard]] Weights self(const Node& node) const
    {
        return m_scale.isInTimeOrder ? scatteredSelf(node) : m_sums[firstChildRow(node)] - m_sums[node.begin];
    }
    /// Only if the scale has `threadStates`.
    [[nodiscard]] StateWeights states(const Node& node) const { return m_states[node.end] - m_states[node.begin]; }
    /// In time order, a node's own rows lie anywhere between its children.
    [[nodiscard]] bool isOwnRow(const Node& node, uint32_t row) const
    {
        return m_scale.isInTimeOrder && m_paths->rows()[row].size == node.depth;
    }
    /// The samples that a node's total is estimated from, if it is.
    [[nodiscard]] std::optional<Weights> samples(const Node& node) const
    {
        return m_samples.empty() ? std::nullopt : std::optional(m_samples[node.end] - m_samples[node.begin]);
    }
    [[nodiscard]] Evidence evidence(const Node& node) const
    {
        return m_evidence.empty() ? Evidence{total(node)} : m_evidence[node.end] - m_evidence[node.begin];
    }

    /// Where a row starts, on a line along which each is as long as its absolute weight.
    [[nodiscard]] Offset offset(uint32_t row) const { return m_offsets[row]; }
    [[nodiscard]] double width(const Node& node) const { return double(m_offsets[node.end] - m_offsets[node.begin]); }
    /// The row from `begin` up to `end` that lies at `offset`, or the nearest.
    [[nodiscard]] uint32_t rowAt(Offset offset, uint32_t begin, uint32_t end) const;

    [[nodiscard]] uint32_t firstChildRow(const Node& node) const
    {
        return node.begin + (node.begin < node.end && m_paths->rows()[node.begin].size == node.depth);
    }
    [[nodiscard]] bool hasChildren(const Node& node) const { return weighedRows(firstChildRow(node), node.end) > 0; }
    /// The child that holds `row`, which must not be before `firstChildRow`.
    [[nodiscard]] Node childAt(const Node& parent, uint32_t row) const;
    [[nodiscard]] std::optional<Node> childNamed(const Node& parent, std::string_view name) const;
    /// By name.
    [[nodiscard]] std::vector<Node> children(const Node& parent) const;
    [[nodiscard]] std::optional<Node> widestChild(const Node& parent) const;
    /// From the root down to the node itself.
    [[nodiscard]] std::vector<Node> lineage(const Node& node) const;

    [[nodiscard]] FramePath pathOf(const Node& node) const;
    /// As far along the path as the tree goes.
    [[nodiscard]] Node follow(const FramePath& path) const;

private:
    [[nodiscard]] Weights scatteredSelf(const Node& node) const;

    std::shared_ptr<const Labels> m_labels;
    std::shared_ptr<const SortedPaths> m_paths;
    WeightScale m_scale;
    Widths m_widths;
    Buffer<uint32_t> m_weighedBefore;
    Buffer<Weights> m_sums;
    Buffer<Weights> m_samples;
    Buffer<Evidence> m_evidence;
    Buffer<StateWeights> m_states;
    Buffer<Offset> m_offsets;
};

using CallTreePtr = std::shared_ptr<const CallTree>;

} // namespace emberglass
