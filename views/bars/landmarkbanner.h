#pragma once

#include "session/session.h"
#include "widgets/banner.h"

namespace emberglass {

/// Tells what a profile's landmarks are, such as a run's first NaN, and leads to the line behind each.
class LandmarkBanner : public Banner {
    Q_OBJECT

public:
    explicit LandmarkBanner(Session& session);

private:
    void offerNewLandmarks();
    void goTo(const QString& action);

    Session& m_session;
    QStringList m_findings; ///< A profile that is followed may get more later.
    Job m_search;
};

} // namespace emberglass
