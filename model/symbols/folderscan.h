#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace emberglass {

/// Visits the regular files under `folder`, the shallowest first, without following links to folders. Returns false if
/// it gave up on a tree too large to be what the user meant.
bool scanFolder(const QString& folder, const std::stop_token& stop, const std::function<void(const QString&)>& visit);

} // namespace emberglass
