#include "panes/attributespane.h"

#include "base/printable.h"
#include "base/tr.h"
#include "items/tables.h"
#include "widgets/actions.h"
#include "widgets/fields.h"
#include "widgets/layouts.h"

#include "base/units.h"
#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>

namespace emberglass {
namespace {

std::string firstToLookAt(const EventType& type)
{
    for (const AttributeRole role : {AttributeRole::Object, AttributeRole::Process, AttributeRole::Thread}) {
        if (const std::optional<size_t> position = type.findAttribute(role))
            return type.attributes[*position].key;
    }
    const auto text = std::ranges::find(type.attributes, ValueKind::Text, &Attribute::kind);
    return text != type.attributes.end() ? text->key : type.attributes.empty() ? "" : type.attributes.back().key;
}

} // namespace

AttributesPane::AttributesPane(Session& session)
    : Pane(session, Follows::Result)
    , m_attributes(addModel())
    , m_values(addModel())
    , m_quantiles(addModel())
    , m_attributeList(new ItemView(m_attributes, Tr::tr("Attributes")))
    , m_valueList(new ItemView(m_values, Tr::tr("Values")))
    , m_description(mutedLabel())
    , m_histogram(new HistogramView)
    , m_search(searchFieldFor(m_values, Tr::tr("Search values")))
{
    m_attributeList->setHeaderHidden(true);
    m_attributeList->setSelectionMode(QAbstractItemView::SingleSelection);
    m_valueList->setHeaderHidden(true);
    m_valueList->setTextElideMode(Qt::ElideLeft); // Classes, paths and numbered threads differ at their ends.
    m_valueList->setSelectionMode(QAbstractItemView::SingleSelection);
    m_valueList->setStatusTip(
        Tr::tr("Click a value to keep it. Ctrl+click keeps it too, and Shift+click leaves it out."));
    m_description->setWordWrap(true);
    m_description->setMaximumHeight(6 * fontMetrics().lineSpacing());
    m_description->setAlignment(Qt::AlignTop);
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* quantiles = new ItemView(m_quantiles, Tr::tr("Statistics"));
    quantiles->hide();
    connect(quantiles, &ItemView::refilled, this, [this, quantiles] {
        constexpr int mostRows = 5;
        const int rows = std::min(m_quantiles.rowCount(), mostRows);
        quantiles->setVisible(rows > 0);
        quantiles->setColumnHidden(0, rows == 1);
        quantiles->setLeastFlexibleWidth(rows > 1 ? 14 * fontMetrics().horizontalAdvance('0') : 0);
        quantiles->setFixedHeight(quantiles->header()->sizeHint().height()
                                  + (rows + (rows > 1)) * quantiles->sizeHintForRow(0) + 4);
    });
    setContent({splitterOf(
        Qt::Vertical,
        {{m_attributeList, 1},
         {columnOf({controlRow({m_description}), m_histogram, quantiles, controlRow({m_search}), m_valueList}), 2}})});

    addLocalAction(m_valueList, Tr::tr("Keep only this value"), {Qt::Key_Return},
                   [this] { pickValue(m_valueList->currentIndex(), Pick::Only); });
    addLocalAction(m_valueList, Tr::tr("Keep this value too"), {Qt::CTRL | Qt::Key_Return},
                   [this] { pickValue(m_valueList->currentIndex(), Pick::Also); });
    addLocalAction(m_valueList, Tr::tr("Leave this value out"), {Qt::Key_Delete},
                   [this] { pickValue(m_valueList->currentIndex(), Pick::Exclude); });
    for (ItemView* list : {m_attributeList, m_valueList}) {
        list->setContextMenuPolicy(Qt::ActionsContextMenu);
        addLocalAction(list, Tr::tr("Group by this attribute"), {Qt::Key_G},
                       [this, &session] { session.toggleGroup(m_key); });
        addLocalAction(list, Tr::tr("Clear the filter on this attribute"), {Qt::Key_Escape}, [this, &session] {
            session.setFilter(withoutConditionsOn(session.view().choice.where, m_key));
        });
    }
    connect(m_valueList, &ItemView::clicked, this, [this](const QModelIndex& index) {
        const Qt::KeyboardModifiers keys = QGuiApplication::keyboardModifiers();
        pickValue(index,
                  keys & (Qt::ShiftModifier | Qt::AltModifier) ? Pick::Exclude
                      : keys & Qt::ControlModifier             ? Pick::Also
                                                               : Pick::Only);
    });
    connect(m_histogram, &HistogramView::rangeChosen, this, [this, &session](Cell least, Cell greatest) {
        if (listed().data)
            session.setFilter(withRange(session.view().choice.where, listed().data->attribute, least, greatest));
    });
    connect(m_attributeList, &ItemView::picked, this, [this](const QModelIndex& index) {
        m_key = m_attributes.nameAt(index);
        m_pickedValue.reset();
        m_search->clear();
        m_valueList->scrollToTop();
        invalidate();
    });
    connect(m_attributeList, &ItemView::refilled, this,
            [this] { m_attributeList->mark(m_attributes.findName(m_key)); });
    connect(m_valueList, &ItemView::refilled, this, [this] {
        m_histogram->setDistribution(listed().data);
        m_valueList->setHeaderHidden(!listed().result || !listed().result->scale().isComparison);
        const bool hasNoList = listed().data && listed().data->values.empty() && !listed().data->bins.empty();
        m_valueList->setPlaceholder(
            hasNoList ? Tr::tr("There are too many values to list. Drag a range on the histogram.") : QString());
        if (m_pickedValue)
            m_valueList->mark(
                m_values.find([this](size_t row) { return listed().data->values[row].value == *m_pickedValue; }));
    });
    connect(&session, &Session::documentChanged, this, [this] { m_key.clear(); });
}

QSize AttributesPane::sizeHint() const
{
    return {38 * fontMetrics().horizontalAdvance('0'), 400};
}

void AttributesPane::listAttributes(const ResultPtr& result)
{
    const std::shared_ptr<const EventType> type(result->events().profile, result->events().type);
    if (type == m_listedType.lock())
        return;
    m_listedType = type;
    m_pickedValue.reset();
    if (!type->findAttribute(m_key))
        m_key = firstToLookAt(*type);
    m_attributeList->setPlaceholder(type->attributes.empty() ? Tr::tr("These events have no attributes.") : QString());
    m_attributes.setTable(attributeTable(type));
    m_quantiles.setTable({});
    m_values.setTable({});
}

void AttributesPane::refresh(const ResultPtr& result)
{
    listAttributes(result);
    const EventType& type = *result->events().type;
    const std::optional<size_t> column = type.findAttribute(m_key);
    const QString description = column ? printable(type.attributes[*column].description) : QString();
    m_description->setText(description);
    m_description->setToolTip(plainToolTip(description));
    m_description->parentWidget()->setVisible(!description.isEmpty());
    if (!column)
        return;
    compute(
        [result, key = m_key, column](const std::stop_token& stop) {
            auto distribution = std::make_shared<const Distribution>(distributionOf(*result, key, stop));
            const Attribute& attribute = distribution->attribute;
            const bool isQuantity = isNumeric(attribute.kind) && (attribute.isMeasure || !attribute.unit.empty())
                && attribute.unit != units::address && attribute.unit != units::date
                && !result->events().type->holdsSums;
            return std::pair(Listed{result, distribution}.attachedTo(valueTable(result, distribution)),
                             isQuantity ? quantileTable(result, attribute, quantilesOf(*result, *column, stop))
                                        : nullptr);
        },
        [this](const std::pair<TablePtr, TablePtr>& tables) {
            m_values.setTable(tables.first);
            m_quantiles.setTable(tables.second);
        });
}

void AttributesPane::clear()
{
    m_listedType.reset();
    m_attributes.setTable({});
    m_values.setTable({});
    m_quantiles.setTable({});
    m_description->clear();
}

void AttributesPane::pickValue(const QModelIndex& index, Pick pick)
{
    if (!index.isValid())
        return;
    const ValueTally& tally = listed().data->values[m_values.rowOf(index)];
    m_pickedValue = tally.value;
    session().setFilter(withValue(session().view().choice.where, listed().data->attributeOf(tally), tally.value,
                                  listed().result->sides[tally.side]->profile->code.strings, pick));
}

} // namespace emberglass
