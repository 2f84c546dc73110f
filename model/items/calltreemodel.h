#pragma once

#include "items/columnmodel.h"
#include "query/calltree.h"

namespace emberglass {

/// A CallTree for Qt's views. A node's children are found when they are first asked for. The flame graph reads the
/// same model, but takes its geometry from `tree()`.
class CallTreeModel : public ColumnModel {
    Q_OBJECT

public:
    using ColumnModel::ColumnModel;

    void setTree(CallTreePtr tree, bool isInverted);
    [[nodiscard]] const CallTreePtr& tree() const { return m_tree; }
    [[nodiscard]] bool isInverted() const { return m_isInverted; }

    /// The invalid index stands for the root.
    [[nodiscard]] Node nodeAt(const QModelIndex& index) const { return m_items[rowOf(index)].node; }
    [[nodiscard]] QModelIndex indexOf(const Node& node);

    [[nodiscard]] const Table& table() const override { return m_table; }
    [[nodiscard]] size_t rowOf(const QModelIndex& index) const override { return index.internalId(); }
    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] bool hasChildren(const QModelIndex& parent = {}) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    /// Siblings lie side by side, in the order that is shown.
    struct Item {
        Node node;
        uint32_t parent = 0;
        uint32_t firstChild = 0; ///< 0 until they are found.
        uint32_t childCount = 0;
        uint32_t fetchedCount = 0;
    };

    void rearrange() override;
    void reset(CallTreePtr tree);
    [[nodiscard]] Item withChildren(const QModelIndex& index) const;

    CallTreePtr m_tree;
    bool m_isInverted = false;
    Table m_table;
    mutable std::vector<Item> m_items = {Item()};
};

} // namespace emberglass
