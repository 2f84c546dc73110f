#pragma once

#include "session/request.h"

namespace emberglass {

/// Opens the window, and returns when it is closed. Throws a UsageError if there is no display.
void runWindow(const WindowRequest& wanted);

[[nodiscard]] bool hasDisplay();

} // namespace emberglass
