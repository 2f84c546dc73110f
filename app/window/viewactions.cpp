#include "window/viewactions.h"

#include "base/tr.h"
#include "session/options.h"
#include "theme/icons.h"
#include "widgets/actions.h"

#include <QActionGroup>
#include <QMenu>

namespace emberglass {
namespace {

using Kind = Transform::Kind;

class ActionMaker {
public:
    ActionMaker(Session& session, QWidget& owner)
        : m_session(session)
        , m_owner(owner)
    {
    }

    QAction* plain(const QString& text, const QKeySequence& keys, const std::function<void()>& run) const
    {
        auto* action = new QAction(text, &m_owner);
        action->setShortcut(keys);
        QObject::connect(action, &QAction::triggered, &m_owner, run);
        return action;
    }

    [[nodiscard]] QAction* toggle(const ViewOption& option) const
    {
        const QKeySequence keys = option.shortcut.key() == Qt::Key_unknown ? QKeySequence() : option.shortcut;
        QAction* action = plain(option.menuText, keys, [&session = m_session, &option] {
            session.changeView([&](View& view) { option.set(view, 1 - option.get(view)); });
        });
        action->setCheckable(true);
        action->setToolTip(option.help);
        follow([action, &option](const Session& session) { action->setChecked(option.get(session.view())); });
        return action;
    }

    [[nodiscard]] QAction* choice(const ViewOption& option) const
    {
        auto* menu = new QMenu(option.menuText, &m_owner);
        auto* group = new QActionGroup(menu);
        for (int value = 0; value < std::ssize(option.choices); ++value) {
            const auto choose = [&session = m_session, &option, value] {
                session.changeView([&](View& view) { option.set(view, value); });
            };
            group->addAction(menu->addAction(option.choices[value].menuText, menu, choose))->setCheckable(true);
        }
        follow([group, &option](const Session& session) {
            group->actions()[option.get(session.view())]->setChecked(true);
        });
        return menu->menuAction();
    }

    void follow(const std::function<void(const Session&)>& update) const
    {
        for (const auto signal : {&Session::viewChanged, &Session::resultChanged, &Session::selectionChanged})
            QObject::connect(&m_session, signal, &m_owner, [&session = m_session, update] { update(session); });
        update(m_session);
    }

private:
    Session& m_session;
    QWidget& m_owner;
};

std::optional<Label> selectedLabel(const Session& session)
{
    const Labels* labels
        = session.result() && !session.selection().isEmpty() ? &session.result()->topDown->labels() : nullptr;
    const std::optional<LabelId> id = labels ? labels->find(session.selection().name) : std::nullopt;
    return id ? std::optional((*labels)[*id]) : std::nullopt;
}

QList<QAction*> frameActions(Session& session, const ActionMaker& make)
{
    QAction* zoom = make.plain(Tr::tr("Zoom to this frame"), Qt::Key_Z, [&session] {
        session.changeView([&](View& view) {
            view.inverted = session.selection().inverted;
            view.zoom = session.selection().path;
        });
    });
    make.follow([zoom](const Session& now) { zoom->setEnabled(!now.selection().path.empty()); });
    QList<QAction*> actions = {zoom};
    const auto addTransform = [&](Kind kind, const QString& text, const QKeySequence& keys) {
        const bool isOfModule = kind == Kind::FocusModule || kind == Kind::HideModule;
        const auto subjectIn = [isOfModule](const Session& now) {
            const std::optional<Label> label = selectedLabel(now);
            return !label || label->role == Label::Role::Group ? std::string_view()
                : isOfModule                                   ? label->module
                                                               : label->name;
        };
        QAction* action
            = make.plain(text, keys, [=, &session] { session.addTransform(Transform::of(kind, subjectIn(session))); });
        make.follow([=](const Session& now) {
            action->setEnabled(!subjectIn(now).empty());
            if (isOfModule)
                action->setText(text.arg(action->isEnabled() ? actionText(toQString(subjectIn(now)), 36)
                                                             : Tr::tr("this library or package")));
        });
        if (isOfModule) // For the sheet of shortcuts.
            action->setIconText(text.arg(Tr::tr("this library or package")));
        actions << action;
    };
    addTransform(Kind::Focus, Tr::tr("Focus on this function"), Qt::Key_F);
    addTransform(Kind::Drop, Tr::tr("Drop its stacks"), Qt::Key_D);
    addTransform(Kind::Root, Tr::tr("Root here"), Qt::Key_R);
    addTransform(Kind::Hide, Tr::tr("Hide this function"), Qt::Key_H);
    addTransform(Kind::FocusModule, Tr::tr("Focus on %1"), Qt::SHIFT | Qt::Key_F);
    addTransform(Kind::HideModule, Tr::tr("Hide %1"), Qt::SHIFT | Qt::Key_H);
    return actions << make.plain(Tr::tr("Collapse recursion"), Qt::Key_C,
                                 [&session] { session.addTransform({Kind::CollapseRecursion}); });
}

QMenu* groupMenu(Session& session, QWidget& owner)
{
    auto* menu = new QMenu(Tr::tr("&Group by"), &owner);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &session] {
        menu->clear();
        const std::vector<std::string>& keys = session.view().shape.groupBy;
        for (const Attribute& attribute :
             session.result() ? std::span(session.result()->events().type->attributes) : std::span<const Attribute>()) {
            QAction* action = menu->addAction(actionText(toQString(attribute.key)), menu,
                                              [&session, key = attribute.key] { session.toggleGroup(key); });
            action->setCheckable(true);
            action->setChecked(std::ranges::find(keys, attribute.key) != keys.end());
        }
        if (menu->isEmpty())
            menu->addAction(Tr::tr("These events have no attributes."))->setEnabled(false);
    });
    return menu;
}

} // namespace

ViewActions::ViewActions(Session& session, SettingsStore& settings, QWidget& owner)
{
    const ActionMaker make(session, owner);
    back = make.plain(Tr::tr("&Back"), Qt::ALT | Qt::Key_Left, [&session] { session.goBack(); });
    forward = make.plain(Tr::tr("&Forward"), Qt::ALT | Qt::Key_Right, [&session] { session.goForward(); });
    back->setShortcuts(back->shortcuts() << QKeySequence(Qt::CTRL | Qt::Key_Z));
    forward->setShortcuts(forward->shortcuts() << QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z));
    back->setIcon(iconOf(Glyph::Left));
    forward->setIcon(iconOf(Glyph::Right));
    make.follow([backAction = back, forwardAction = forward](const Session& now) {
        backAction->setEnabled(now.canGoBack());
        forwardAction->setEnabled(now.canGoForward());
    });

    options = {groupMenu(session, owner)->menuAction()};
    options[0]->setObjectName("group-by");
    for (const ViewOption& option : viewOptions()) {
        if (option.menuText.isEmpty())
            continue;
        const bool isSwitch = option.choices.empty() || option.choices[0].menuText.isEmpty();
        options << (isSwitch ? make.toggle(option) : make.choice(option));
        options.back()->setObjectName(option.name);
    }
    std::stable_partition(options.begin(), options.end(), [](const QAction* action) { return action->isCheckable(); });
    // Queued, so that the view has changed by then, whichever was connected first.
    const auto remember = [&session, &settings] {
        settings.update([&](Settings& changed) {
            changed.icicle = session.view().icicle;
            changed.colors = session.view().colors;
        });
    };
    QObject::connect(ofOption("icicle"), &QAction::triggered, &owner, remember, Qt::QueuedConnection);
    QObject::connect(ofOption("colors")->menu(), &QMenu::triggered, &owner, remember, Qt::QueuedConnection);
    reset = make.plain(Tr::tr("Clear &all filters and transforms"), Qt::CTRL | Qt::Key_0, [&session] {
        session.changeView([](View& view) {
            view.choice.where.clear();
            view.choice.range = {};
            view.shape = {};
            view.zoom.clear();
        });
    });

    frame = frameActions(session, make);
    for (QAction* action : frame) {
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcutVisibleInContextMenu(true);
    }
}

QAction* ViewActions::ofOption(const QString& name) const
{
    return *std::ranges::find(options, name, &QAction::objectName);
}

} // namespace emberglass
