#pragma once

#include "session/session.h"

#include <QToolBar>

namespace emberglass {

/// A chip for each step from the whole profile to the picture. A click removes it.
class ChipBar : public QToolBar {
    Q_OBJECT

public:
    explicit ChipBar(Session& session);

private:
    void rebuild();
    void addChip(const QString& text, const std::function<void(View&)>& remove);

    Session& m_session;
};

} // namespace emberglass
