#pragma once

#include "items/session.h"
#include "parts/banner.h"
#include "query/analyses/firstnan.h"

namespace emberglass {

/// Says that a TensorFlow dump holds a NaN or an infinity, and leads to the line behind the first.
class NanBanner : public Banner {
    Q_OBJECT

public:
    explicit NanBanner(Session& session);

private:
    std::optional<FirstNan> m_found;
    std::weak_ptr<const Profile> m_searched; ///< A dump that is followed may get its first NaN later.
    Job m_search;
};

} // namespace emberglass
