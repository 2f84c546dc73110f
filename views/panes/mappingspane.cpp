#include "panes/mappingspane.h"

#include "base/tr.h"
#include "items/tables.h"
#include "panes/emptytext.h"
#include "widgets/actions.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QToolButton>

namespace emberglass {

MappingsPane::MappingsPane(Session& session)
    : Pane(session, Follows::Result)
    , m_model(addModel())
    , m_list(new ItemView(m_model, Tr::tr("Mappings")))
{
    using Kind = Transform::Kind;
    m_list->setRootIsDecorated(true);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* focus = addLocalAction(m_list, Tr::tr("Focus"), {Qt::Key_F},
                                    [this] { transformCurrent(Kind::Focus, Kind::FocusModule); });
    QAction* hide = addLocalAction(m_list, Tr::tr("Hide"), {Qt::Key_H},
                                   [this] { transformCurrent(Kind::Hide, Kind::HideModule); });
    setContent({controlRow({searchFieldFor(m_model, Tr::tr("Search mappings and their functions")), buttonFor(focus),
                            buttonFor(hide)}),
                m_list});

    const auto enable = [=](bool isEnabled) {
        focus->setEnabled(isEnabled);
        hide->setEnabled(isEnabled);
    };
    enable(false);
    connect(m_list, &ItemView::picked, this, [=, this, &session](const QModelIndex& index) {
        enable(true);
        if (index.parent().isValid())
            session.select({std::string(m_model.nameAt(index))});
    });
    connect(m_list, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_expanded.emplace_back(m_model.nameAt(index)); });
    connect(m_list, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { std::erase(m_expanded, m_model.nameAt(index)); });
    connect(m_list, &ItemView::refilled, this, [=, this] {
        enable(false);
        const QSignalBlocker blocker(m_list);
        for (const std::string& name : m_expanded)
            m_list->expand(m_model.findName(name));
    });
    connect(&session, &Session::documentChanged, this, [this] { m_expanded.clear(); });
}

void MappingsPane::refresh(const ResultPtr& result)
{
    m_list->setPlaceholder(notesText(result));
    compute([result](const std::stop_token& stop) { return moduleTable(result, stop); },
            [this](TablePtr table) { m_model.setTable(std::move(table)); });
}

void MappingsPane::clear()
{
    m_model.setTable({});
}

void MappingsPane::transformCurrent(Transform::Kind ofFunction, Transform::Kind ofModule)
{
    if (const QModelIndex index = m_list->currentIndex(); index.isValid())
        session().addTransform(Transform::of(index.parent().isValid() ? ofFunction : ofModule, m_model.nameAt(index)));
}

} // namespace emberglass
