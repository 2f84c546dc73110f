#include "graph/flamepane.h"

#include "base/tr.h"
#include "panes/emptytext.h"

namespace emberglass {

TreeModels::TreeModels(Session& session)
{
    connect(&session, &Session::resultChanged, this, [this, &session] {
        const ResultPtr& result = session.result();
        topDown.setTree(result ? result->topDown : nullptr, false);
        bottomUp.setTree(result ? result->bottomUp : nullptr, true);
        Q_EMIT updated();
    });
}

FlamePane::FlamePane(Session& session, const TreeModels& models)
    : FlameView(Tr::tr("Flame graph"))
{
    connect(&models, &TreeModels::updated, this, [this, &session, &models] {
        const ResultPtr& result = session.result();
        const View view = result ? result->view : View();
        setPlaceholder(notesText(result));
        present(view.inverted ? models.bottomUp : models.topDown,
                {view.zoom, result ? result->search : nullptr, view.icicle, view.colors});
    });
    connect(&session, &Session::selectionChanged, this, [this, &session] { setSelection(session.selection()); });
    connect(this, &FlameView::picked, &session, &Session::select);
    connect(this, &FlameView::zoomRequested, this,
            [&session](const FramePath& path) { session.changeView([&](View& view) { view.zoom = path; }); });
}

} // namespace emberglass
