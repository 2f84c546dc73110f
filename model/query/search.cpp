#include "query/search.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/pattern.h"

namespace emberglass {

std::vector<Node> outermostNodes(const CallTree& tree, const std::vector<uint8_t>& matchesLabel,
                                 const std::stop_token& stop)
{
    const std::span<const Path> rows = tree.paths().rows();
    // The first match in the part of each row that the row before it does not share, counted from 1.
    Buffer<uint32_t> firstMatch(rows.size());
    parallelSlices(rows.size(), 1 << 14, stop, [&](size_t begin, size_t end, size_t) {
        constexpr size_t ahead = 8;
        for (size_t row = begin; row < end; ++row) {
            if (row + ahead < end)
                fetchEarly(rows[row + ahead].ownLabels);
            const std::span<const LabelId> own = rows[row].own();
            const auto match = std::ranges::find_if(own, [&](LabelId label) { return matchesLabel[label] != 0; });
            firstMatch[row] = match == own.end() ? 0 : rows[row].shared + uint32_t(match - own.begin()) + 1;
        }
    });
    std::vector<std::pair<double, Node>> found;
    for (uint32_t row = 0; row < rows.size();) {
        const uint32_t depth = firstMatch[row];
        const Node node = {row, depth > 0 ? tree.paths().endOfNode(row, depth) : row + 1, depth};
        if (depth > 0 && tree.weighedRows(node.begin, node.end) > 0)
            found.emplace_back(tree.width(node), node);
        row = node.end;
    }
    // Nobody steps through more than these, so the rest need no order.
    constexpr ptrdiff_t mostInOrder = 10'000;
    std::ranges::partial_sort(found, found.begin() + std::min(mostInOrder, std::ssize(found)), {},
                              [](const auto& entry) { return std::pair(-entry.first, entry.second.begin); });
    std::vector<Node> nodes(found.size());
    std::ranges::transform(found, nodes.begin(), [](const auto& entry) { return entry.second; });
    return nodes;
}

SearchHits findMatches(const CallTree& tree, const Search& search, const std::stop_token& stop)
{
    SearchHits hits;
    if (search.text.isEmpty())
        return hits;
    const Pattern pattern(search.pattern());
    hits.matchesLabel.resize(tree.labels().size());
    for (LabelId label = 0; label < hits.matchesLabel.size(); ++label) {
        throwIfStopped(stop);
        hits.matchesLabel[label] = pattern.matches(tree.labels()[label].name);
    }
    hits.nodes = outermostNodes(tree, hits.matchesLabel, stop);
    for (const Node& node : hits.nodes) {
        hits.weights += tree.total(node);
        hits.share += tree.width(node);
    }
    if (hits.share > 0)
        hits.share /= tree.width(tree.root());
    return hits;
}

} // namespace emberglass
