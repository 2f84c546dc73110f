#pragma once

#include "filter/editing.h"
#include "graph/histogramview.h"
#include "items/tablesource.h"
#include "panes/pane.h"
#include "widgets/itemview.h"

class QLabel;

namespace emberglass {

/// The event type's attributes, and how the weight spreads over the values of one of them.
class AttributesPane : public Pane {
    Q_OBJECT

public:
    explicit AttributesPane(Session& session);

    [[nodiscard]] QSize sizeHint() const override;

private:
    using Listed = TableSource<Distribution>;

    [[nodiscard]] const Listed& listed() const { return Listed::of(m_values); }
    void refresh(const ResultPtr& result) override;
    void clear() override;
    void listAttributes(const ResultPtr& result);
    void pickValue(const QModelIndex& index, Pick pick);

    TableModel& m_attributes;
    TableModel& m_values;
    TableModel& m_quantiles;
    ItemView* m_attributeList;
    ItemView* m_valueList;
    QLabel* m_description;
    HistogramView* m_histogram;
    QLineEdit* m_search;
    std::string m_key;
    std::weak_ptr<const EventType> m_listedType;
    std::optional<std::optional<Cell>> m_pickedValue;
};

} // namespace emberglass
