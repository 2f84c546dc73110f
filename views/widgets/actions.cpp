#include "widgets/actions.h"

#include "base/printable.h"

namespace emberglass {

QString nameOf(const QAction& action)
{
    const qsizetype mark = action.text().indexOf("(&");
    return mark < 0 ? action.iconText() : action.text().left(mark);
}

QToolButton* buttonFor(QAction* action)
{
    if (const QString name = nameOf(*action); name != action->iconText())
        action->setIconText(name);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QString actionText(const QString& text, qsizetype longest)
{
    const QString fitting = text.size() > longest ? text.left(longest / 2) + u'…' + text.right(longest / 2) : text;
    return printable(fitting).replace('&', "&&");
}

QAction* addLocalAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run)
{
    auto* action = new QAction(text, owner);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setShortcutVisibleInContextMenu(true);
    QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    return action;
}

} // namespace emberglass
