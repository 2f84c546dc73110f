#pragma once

#include "items/tablemodel.h"
#include "query/query.h"

namespace emberglass {

/// The data behind the rows that a TableModel shows. A model takes a while to sort a new table, and until then a
/// click must still refer to the old one. Construct this before connecting to the model's reset.
template <typename Data>
class Shown {
public:
    struct Content {
        ResultPtr result;
        std::shared_ptr<const Data> data;
        TablePtr table;
    };

    explicit Shown(TableModel& model)
        : m_model(model)
    {
        QObject::connect(&model, &TableModel::modelReset, &model, [this] {
            result = m_next.result;
            data = m_next.data;
        });
    }

    void set(Content content)
    {
        m_next = std::move(content);
        m_model.setTable(m_next.table);
    }
    void clear() { set({}); }

    ResultPtr result;
    std::shared_ptr<const Data> data;

private:
    TableModel& m_model;
    Content m_next;
};

} // namespace emberglass
