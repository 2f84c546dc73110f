#include "bars/nanbanner.h"

#include "profile/tr.h"

namespace emberglass {

NanBanner::NanBanner(Session& session)
    : Banner(Tone::Hint)
{
    addButton(Tr::tr("Show the first"), [this, &session] {
        session.changeView([this](View& view) {
            view.selection = {m_found->type, {}, m_found->filter, {}};
            view.shape = {};
            view.inverted = false;
            view.zoom.clear();
        });
        session.select(m_found->frame);
        hide();
    });
    connect(&session, &Session::documentChanged, this, [this] {
        hide();
        m_search.cancel();
        m_found.reset();
        m_searched.reset();
    });
    connect(&session, &Session::resultChanged, this, [this, &session] {
        const ProfilePtr profile = session.document().profile;
        if (!profile || m_found || std::exchange(m_searched, profile).lock() == profile)
            return;
        const auto offer = [this](std::optional<FirstNan> found) {
            m_found = std::move(found);
            if (m_found)
                showMessage(Tr::tr("This run made NaN or infinite values."));
        };
        m_search.start([profile](const std::stop_token& stop) { return findFirstNan(profile, stop); }, offer,
                       [&session](const QString& message) { Q_EMIT session.failed(message); });
    });
}

} // namespace emberglass
