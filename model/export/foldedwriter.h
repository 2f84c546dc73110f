#pragma once

#include "query/calltree.h"

class QIODevice;

namespace emberglass {

/// A line for each stack, with its exact weight; in a comparison, with the baseline's weight before it.
void writeFolded(const CallTree& tree, QIODevice& output, bool toTerminal = false);

} // namespace emberglass
