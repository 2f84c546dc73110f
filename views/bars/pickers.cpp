#include "bars/pickers.h"

#include "base/printable.h"
#include "base/tr.h"
#include "items/table.h"
#include "theme/palette.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace emberglass {
namespace {

enum PickerRole : int { NameRole = Qt::UserRole, CountRole, AboutRole };

/// The name and the count, over the description.
class TypeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isSelected = option.state & QStyle::State_Selected;
        const QRect rect = option.rect.adjusted(8, 3, -8, -3);
        painter->fillRect(option.rect, isSelected ? option.palette.highlight() : option.palette.base());
        painter->setPen((isSelected ? option.palette.highlightedText() : option.palette.text()).color());
        painter->drawText(rect, Qt::AlignTop | Qt::AlignLeft, index.data().toString());
        if (!isSelected)
            painter->setPen(mutedTextColor(option.palette));
        painter->drawText(rect, Qt::AlignTop | Qt::AlignRight, index.data(CountRole).toString());
        painter->drawText(
            rect, Qt::AlignBottom,
            option.fontMetrics.elidedText(index.data(AboutRole).toString(), Qt::ElideRight, rect.width()));
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {0, (index.data(AboutRole).toString().isEmpty() ? 1 : 2) * option.fontMetrics.height() + 7};
    }
};

void setUpPicker(QComboBox& picker, const QString& name, int letters)
{
    picker.setAccessibleName(name);
    picker.setToolTip(name);
    picker.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker.setMinimumContentsLength(letters);
}

} // namespace

TypePicker::TypePicker(Session& session)
{
    setUpPicker(*this, Tr::tr("Event type"), 15);
    setItemDelegate(new TypeDelegate(this));
    setMaxVisibleItems(12);
    connect(this, &QComboBox::activated, this, [this, &session] {
        if (const std::string name = currentData(NameRole).toString().toStdString();
            !session.result() || name != session.result()->view.choice.type)
            session.setType(name);
    });
    connect(&session, &Session::resultChanged, this, [this, &session] { follow(session); });
}

void TypePicker::follow(const Session& session)
{
    const ProfilePtr& profile = session.document().profile;
    const std::string shown = session.result() ? session.result()->view.choice.type : std::string();
    if (!profile || profile != m_listed.lock()) {
        clear();
        for (const EventType& type : profile ? std::span(profile->types) : std::span<const EventType>()) {
            if (type.eventCount == 0 && type.name != session.view().choice.type)
                continue;
            const QString about = printable(type.about());
            addItem(printable(type.name), toQString(type.name));
            setItemData(count() - 1, QLocale().toString(qulonglong(type.eventCount)), CountRole);
            setItemData(count() - 1,
                        type.hasStacks ? about : Tr::tr("no stacks") + (about.isEmpty() ? "" : " · " + about),
                        AboutRole);
        }
    }
    m_listed = profile;
    setCurrentIndex(findData(toQString(shown)));
}

void TypePicker::showPopup()
{
    view()->setMinimumWidth(62 * fontMetrics().horizontalAdvance('0'));
    QComboBox::showPopup();
}

MeasurePicker::MeasurePicker(Session& session)
{
    setUpPicker(*this, Tr::tr("Measure"), 8);
    connect(this, &QComboBox::activated, this, [this, &session] {
        session.changeView([&](View& view) { view.choice.measure = currentData().toString().toStdString(); });
    });
    connect(&session, &Session::resultChanged, this, [this, &session] {
        if (view()->isVisible())
            return;
        clear();
        if (!session.result())
            return;
        const EventType& type = *session.result()->events().type;
        for (const std::string& name : type.measures()) {
            const std::optional<size_t> column = resolveMeasure(type, name).column;
            addItem(printable(name), toQString(name));
            const QString about
                = column ? toQString(type.attributes[*column].description) : Tr::tr("How many events were recorded");
            if (!about.isEmpty())
                setItemData(count() - 1, plainToolTip(about), Qt::ToolTipRole);
        }
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 30);
        setCurrentIndex(findData(toQString(session.result()->view.choice.measure)));
    });
}

} // namespace emberglass
