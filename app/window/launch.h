#pragma once

#include "cli/terminal.h"

namespace emberglass {

/// Opens the window, and returns when it is closed. The first argument is the program's name.
ExitStatus runWindow(const QStringList& arguments);

[[nodiscard]] bool hasDisplay();

} // namespace emberglass
