#include "query/sortedpaths.h"

namespace emberglass {
namespace {

constexpr size_t rowsInBlock = 16;

} // namespace

SortedPaths::SortedPaths(Buffer<Path> rows, Buffer<uint32_t> rowOfItem, Arena<LabelId> storage)
    : m_rows(std::move(rows))
    , m_rowOfItem(std::move(rowOfItem))
    , m_storage(std::move(storage))
{
    std::ranges::transform(m_rows, m_leastShared.emplace_back(m_rows.size()).begin(), &Path::shared);
    while (m_leastShared.back().size() > rowsInBlock) {
        const std::span<const uint32_t> below = m_leastShared.back();
        Buffer<uint32_t> level;
        for (size_t begin = 0; begin < below.size(); begin += rowsInBlock)
            level.push_back(std::ranges::min(below.subspan(begin, std::min(rowsInBlock, below.size() - begin))));
        m_leastShared.push_back(std::move(level));
    }
}

uint32_t SortedPaths::beginOfNode(uint32_t row, uint32_t depth) const
{
    // The first row shares nothing, so both the climb and the descent end.
    size_t level = 0;
    size_t at = row;
    while (m_leastShared[level][at] >= depth) {
        if (at % rowsInBlock == 0) {
            at /= rowsInBlock;
            ++level;
        }
        --at;
    }
    while (level-- > 0) {
        at = at * rowsInBlock + rowsInBlock - 1;
        while (m_leastShared[level][at] >= depth)
            --at;
    }
    return uint32_t(at);
}

uint32_t SortedPaths::endOfNode(uint32_t row, uint32_t depth) const
{
    size_t level = 0;
    size_t at = size_t(row) + 1;
    while (at < m_leastShared[level].size() && m_leastShared[level][at] >= depth) {
        if (++at % rowsInBlock == 0 && level + 1 < m_leastShared.size()) {
            at /= rowsInBlock;
            ++level;
        }
    }
    if (at == m_leastShared[level].size())
        return uint32_t(m_rows.size());
    while (level-- > 0) {
        at *= rowsInBlock;
        while (m_leastShared[level][at] >= depth)
            ++at;
    }
    return uint32_t(at);
}

std::span<const LabelId> PathReader::operator()(size_t row)
{
    const std::span<const Path> rows = m_paths->rows();
    const bool follows = std::exchange(m_nextRow, row + 1) == row;
    m_labels.resize(rows[row].size);
    for (uint32_t end = rows[row].size;; row = m_paths->beginOfNode(uint32_t(row), end)) {
        std::copy_n(rows[row].ownLabels, end - rows[row].shared, m_labels.data() + rows[row].shared);
        end = rows[row].shared;
        if (follows || end == 0)
            return m_labels;
    }
}

} // namespace emberglass
