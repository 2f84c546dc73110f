#include "query/functions.h"

#include "base/error.h"
#include "query/pathsort.h"

namespace emberglass {

std::vector<FunctionTotal> functionTotals(const CallTree& topDown, const std::stop_token& stop)
{
    struct Sum {
        Weights self;
        Weights total;
        uint32_t openCalls = 0;
        uint32_t firstRow = 0; ///< Of the outermost of those.
        bool isUsed = false;
    };
    std::vector<Sum> sums(topDown.labels().size());
    std::vector<LabelId> open;
    const auto returnTo = [&](size_t depth, uint32_t row) {
        for (; open.size() > depth; open.pop_back()) {
            if (Sum& sum = sums[open.back()]; --sum.openCalls == 0) {
                sum.total += topDown.total({sum.firstRow, row});
                sum.isUsed |= topDown.weighedRows(sum.firstRow, row) > 0;
            }
        }
    };
    const std::span<const Path> rows = topDown.paths().rows();
    for (uint32_t row = 0; row < rows.size(); ++row) {
        throwIfStopped(stop);
        returnTo(rows[row].shared, row);
        for (const LabelId label : rows[row].own()) {
            open.push_back(label);
            if (sums[label].openCalls++ == 0)
                sums[label].firstRow = row;
        }
        sums[open.back()].self += topDown.weightsOfRow(row);
    }
    returnTo(0, uint32_t(rows.size()));

    std::vector<FunctionTotal> totals;
    for (LabelId label = 0; label < sums.size(); ++label) {
        if (sums[label].isUsed && topDown.labels()[label].role != Label::Role::Group)
            totals.push_back({label, sums[label].self, sums[label].total});
    }
    return totals;
}

CallersAndCallees callersAndCallees(const CallTree& topDown, LabelId function, const std::stop_token& stop)
{
    const auto treeOf = [&](bool outwards) {
        const PathMaker pathOf = [&, read = PathReader(topDown.paths())](size_t row, Buffer<LabelId>& path) mutable {
            if (topDown.weightsOfRow(row).isZero())
                return false;
            const std::span<const LabelId> labels = read(row);
            if (outwards)
                path.assign(std::find(labels.rbegin(), labels.rend(), function), labels.rend());
            else
                path.assign(std::ranges::find(labels, function), labels.end());
            return true;
        };
        auto paths = sortPaths(topDown.paths().rows().size(), stop, pathOf);
        return std::make_shared<const CallTree>(topDown.withPaths(std::move(paths)));
    };
    return {treeOf(true), treeOf(false)};
}

} // namespace emberglass
