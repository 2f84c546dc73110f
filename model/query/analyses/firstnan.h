#pragma once

#include "query/query.h"

namespace emberglass {

/// The way to the first NaN or infinity of a TensorFlow dump.
struct FirstNan {
    std::string type;
    QString filter;
    FrameSelection frame; ///< The innermost one outside TensorFlow and the other installed packages.
};

[[nodiscard]] std::optional<FirstNan> findFirstNan(const ProfilePtr& profile, const std::stop_token& stop = {});

} // namespace emberglass
