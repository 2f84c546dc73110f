#include "query/analyses/membership.h"

#include "base/parallel.h"

namespace emberglass {
namespace {

using PathTest = std::function<bool(std::span<const LabelId>)>;

PathTest testFor(const Result& result, const FrameSelection& frame)
{
    std::vector<LabelId> wanted;
    for (const std::string& name : frame.path.empty() ? FramePath{frame.name} : frame.path) {
        const std::optional<LabelId> label = result.shaped->labels()->find(name);
        if (!label)
            return [](auto) { return false; };
        wanted.push_back(*label);
    }
    if (frame.path.empty())
        return [label = wanted[0]](auto path) { return std::ranges::find(path, label) != path.end(); };
    // An inverted path starts with the groups, and goes on from the leaf.
    const auto forwards
        = ptrdiff_t(frame.inverted ? std::min(wanted.size(), result.view.shape.groupBy.size()) : wanted.size());
    return [wanted, forwards](auto path) {
        return path.size() >= wanted.size() && std::equal(wanted.begin(), wanted.begin() + forwards, path.begin())
            && std::equal(wanted.begin() + forwards, wanted.end(), path.rbegin());
    };
}

std::vector<Membership> classifyRows(const Result& result, const FrameSelection& frame, const std::stop_token& stop)
{
    const SortedPaths& paths = *result.shaped->paths();
    std::vector<Membership> members(paths.rows().size(), Membership::Selected);
    if (frame.isEmpty())
        return members;
    const PathTest passesThrough = testFor(result, frame);
    parallelSlices(members.size(), 1 << 15, stop, [&](size_t begin, size_t end, size_t) {
        PathReader read(paths);
        for (size_t row = begin; row < end; ++row)
            members[row] = passesThrough(read(row)) ? Membership::Selected : Membership::Other;
    });
    return members;
}

} // namespace

std::vector<Membership> classifyBuckets(const Result& result, const FrameSelection& frame, size_t side,
                                        const std::stop_token& stop)
{
    const std::vector<Membership> ofRows = classifyRows(result, frame, stop);
    const std::span<const uint32_t> rows = result.shaped->rowsOfBuckets(side);
    std::vector<Membership> members(rows.size());
    std::ranges::transform(rows, members.begin(),
                           [&](uint32_t row) { return row == SortedPaths::noRow ? Membership::LeftOut : ofRows[row]; });
    return members;
}

std::optional<Node> nodeOf(const CallTree& tree, bool isInverted, const FrameSelection& frame)
{
    if (frame.path.empty() || frame.inverted != isInverted)
        return {};
    const Node node = tree.follow(frame.path);
    return node.depth == frame.path.size() ? std::optional(node) : std::nullopt;
}

FrameSelection selectionOf(const CallTree& tree, bool isInverted, const Node& node)
{
    if (node.depth == 0)
        return {};
    return {std::string(tree.label(node).name), tree.pathOf(node), isInverted};
}

std::optional<Weights> selfOf(const CallTree& tree, bool isInverted, const Node& node)
{
    if (!isInverted)
        return tree.self(node);
    const auto isFrameAt = [&](uint32_t depth) {
        return depth > 0 && tree.label({node.begin, node.end, depth}).role != Label::Role::Group;
    };
    return isFrameAt(node.depth) && !isFrameAt(node.depth - 1) ? std::optional(tree.total(node)) : std::nullopt;
}

} // namespace emberglass
