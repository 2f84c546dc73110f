#pragma once

#include "items/columnmodel.h"
#include "query/query.h"

namespace emberglass {

/// What a table's rows were made from. It travels inside the table, because a model takes a while to sort a new one,
/// and until then a click must still refer to the old.
template <typename Data>
struct TableSource {
    ResultPtr result;
    std::shared_ptr<const Data> data;

    [[nodiscard]] TablePtr attachedTo(const TablePtr& table) const
    {
        auto copy = std::make_shared<Table>(*table);
        copy->source = *this;
        return copy;
    }

    /// That of the table which the model shows now. Both parts are null if it shows none.
    [[nodiscard]] static const TableSource& of(const ColumnModel& model)
    {
        static const TableSource none;
        const auto* source = std::any_cast<TableSource>(&model.table().source);
        return source ? *source : none;
    }
};

} // namespace emberglass
