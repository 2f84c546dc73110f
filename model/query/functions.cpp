#include "query/functions.h"

#include "profile/parallel.h"

namespace emberglass {

std::vector<FunctionTotal> functionTotals(const CallTree& topDown, const std::stop_token& stop)
{
    struct Sum {
        Weights self;
        Weights total;
        size_t lastRow = 0; ///< From 1.
    };
    const std::span<const Path> rows = topDown.rows();
    std::vector<std::vector<Sum>> workers(workerCount());
    parallelSlices(rows.size(), 1 << 14, stop, [&](size_t begin, size_t end, size_t worker) {
        std::vector<Sum>& sums = workers[worker];
        sums.resize(topDown.labels().size());
        for (size_t row = begin; row < end; ++row) {
            const Weights weights = topDown.weightsOfRow(row);
            sums[rows[row].span().back()].self += weights;
            for (const LabelId label : rows[row].span()) {
                if (std::exchange(sums[label].lastRow, row + 1) != row + 1)
                    sums[label].total += weights;
            }
        }
    });
    std::erase_if(workers, [](const std::vector<Sum>& sums) { return sums.empty(); });
    std::vector<FunctionTotal> totals;
    for (LabelId label = 0; label < topDown.labels().size(); ++label) {
        FunctionTotal function = {label, {}, {}};
        bool isUsed = false;
        for (const std::vector<Sum>& sums : workers) {
            function.self += sums[label].self;
            function.total += sums[label].total;
            isUsed |= sums[label].lastRow != 0;
        }
        if (isUsed && topDown.labels()[label].role != Label::Role::Group)
            totals.push_back(function);
    }
    return totals;
}

CallersAndCallees callersAndCallees(const CallTree& topDown, LabelId function, const std::stop_token& stop)
{
    const auto treeOf = [&](bool outwards) {
        auto paths = std::make_shared<const SortedPaths>(
            sortPaths(topDown.rows().size(), stop, [&](size_t row, std::vector<LabelId>& path) {
                const std::span<const LabelId> labels = topDown.rows()[row].span();
                if (outwards)
                    path.assign(std::find(labels.rbegin(), labels.rend(), function), labels.rend());
                else
                    path.assign(std::ranges::find(labels, function), labels.end());
                return !path.empty();
            }));
        return std::make_shared<const CallTree>(
            topDown.withPaths(std::move(paths), [&](size_t row) { return topDown.weightsOfRow(row); }));
    };
    return {treeOf(true), treeOf(false)};
}

} // namespace emberglass
