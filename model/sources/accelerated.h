#pragma once

#include "sources/unpack.h"

/// All that uses ISA-L, so that a port to a system without it replaces one file.
namespace emberglass {

[[nodiscard]] uint32_t crc32c(std::string_view bytes);
/// Unpacks every member and, unlike libarchive, checks each one's checksum. False if the data ends early.
bool gunzip(std::string_view packed, UnpackedBytes& output);

} // namespace emberglass
