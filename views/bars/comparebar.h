#pragma once

#include "session/session.h"

#include <QWidget>

namespace emberglass {

/// Says what is compared with what, and how. It is there only during a comparison.
class CompareBar : public QWidget {
    Q_OBJECT

public:
    explicit CompareBar(Session& session);
};

} // namespace emberglass
