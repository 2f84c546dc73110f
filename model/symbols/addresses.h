#pragma once

#include "profile/codetables.h"
#include "symbols/binary.h"

namespace emberglass {

/// Turns the addresses that a producer wrote for one mapping into those that the binary was linked at, which its
/// symbols use. The result is in the same order, and has nothing for an address outside the binary's code.
///
///     pprof              run-time addresses, in a mapping with a start and a file offset
///     eBPF profiler      link-time addresses already; `areLinkAddresses` says so
///     perf script        file offsets or run-time addresses, with nothing said of the mapping
[[nodiscard]] std::vector<std::optional<uint64_t>> toLinkAddresses(std::span<const uint64_t> addresses,
                                                                   const Mapping& mapping, const BinaryInfo& binary,
                                                                   bool areLinkAddresses);

} // namespace emberglass
