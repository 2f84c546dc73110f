#include "bars/landmarkbanner.h"

#include "query/analyses/landmarks.h"

namespace emberglass {

LandmarkBanner::LandmarkBanner(Session& session)
    : Banner(Tone::Hint)
    , m_session(session)
{
    connect(&session, &Session::documentChanged, this, [this] {
        hide();
        m_search.cancel();
        m_findings.clear();
        removeButtons();
    });
    connect(&session, &Session::resultChanged, this, &LandmarkBanner::offerNewLandmarks);
}

void LandmarkBanner::offerNewLandmarks()
{
    if (!m_session.result())
        return;
    for (const Landmark& landmark : m_session.document().profile->landmarks) {
        if (landmark.finding.isEmpty() || m_findings.contains(landmark.finding))
            continue;
        m_findings << landmark.finding;
        addButton(landmark.action, [this, action = landmark.action] { goTo(action); });
        showMessage(m_findings.join(' '));
    }
}

void LandmarkBanner::goTo(const QString& action)
{
    const ProfilePtr profile = m_session.document().profile;
    const auto landmark = std::ranges::find(profile->landmarks, action, &Landmark::action);
    if (landmark == profile->landmarks.end())
        return;
    const auto show = [this, selection = choiceFor(*landmark)](const FrameSelection& frame) {
        m_session.changeView([&](View& view) {
            view.choice = selection;
            view.shape = {};
            view.inverted = false;
            view.zoom.clear();
        });
        m_session.select(frame);
    };
    m_search.start([profile, landmark](const std::stop_token& stop) { return frameBehind(*landmark, profile, stop); },
                   show, [this](const QString& message) { Q_EMIT m_session.failed(message); });
}

} // namespace emberglass
