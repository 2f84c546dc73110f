#pragma once

#include "query/labels.h"

namespace emberglass {

/// A row of SortedPaths. It holds only the labels that follow those it has in common with the row before it.
struct Path {
    const LabelId* ownLabels = nullptr;
    uint32_t size = 0;
    uint32_t shared = 0;

    [[nodiscard]] std::span<const LabelId> own() const { return {ownLabels, size - shared}; }
};

/// Distinct paths in dictionary order. The paths through any node of their tree then lie side by side:
///
///     row  path        shared  own
///     0    main        0       main      main is rows 0 to 3, and row 0 is its self weight
///     1    main a      1       a         main › a is rows 1 and 2
///     2    main a b    2       b
///     3    main c      1       c
///
/// So no tree is ever built, and this never changes: any thread finds any node from the numbers of shared labels.
class SortedPaths {
public:
    static constexpr uint32_t noRow = ~uint32_t(0);

    /// `storage` holds the labels of `rows`.
    SortedPaths(Buffer<Path> rows, Buffer<uint32_t> rowOfItem, Arena<LabelId> storage);

    [[nodiscard]] std::span<const Path> rows() const { return m_rows; }
    /// For each item that was sorted its row, or `noRow` if it was left out.
    [[nodiscard]] std::span<const uint32_t> rowOfItem() const { return m_rowOfItem; }

    /// The first of the rows that start with the same `depth` labels as `row`, and the one after the last. `depth` is
    /// from 1 to the row's size.
    [[nodiscard]] uint32_t beginOfNode(uint32_t row, uint32_t depth) const;
    [[nodiscard]] uint32_t endOfNode(uint32_t row, uint32_t depth) const;
    /// The last of the row's first `depth` labels.
    [[nodiscard]] LabelId labelAt(uint32_t row, uint32_t depth) const
    {
        const Path& owner = m_rows[m_rows[row].shared < depth ? row : beginOfNode(row, depth)];
        return owner.ownLabels[depth - 1 - owner.shared];
    }

private:
    Buffer<Path> m_rows;
    Buffer<uint32_t> m_rowOfItem;
    Arena<LabelId> m_storage;
    /// Level 0 is what each row shares. Each level above has the least of each block of the one below.
    std::vector<Buffer<uint32_t>> m_leastShared;
};

/// Spells out whole paths. It is quickest when it is asked for one row after another.
class PathReader {
public:
    explicit PathReader(const SortedPaths& paths)
        : m_paths(&paths)
    {
    }

    /// Valid until the next call.
    [[nodiscard]] std::span<const LabelId> operator()(size_t row);

private:
    const SortedPaths* m_paths;
    Buffer<LabelId> m_labels;
    size_t m_nextRow = 0;
};

} // namespace emberglass
