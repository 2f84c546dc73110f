#pragma once

#include <cstddef>
#include <cstdint>

/// Bounds on what an input may ask for. docs/limits.md states each of them.
namespace emberglass::limits {

constexpr uint64_t unpackedBytes = uint64_t(16) << 30;
/// Beyond `freeUnpackedBytes`, packed data may grow by this factor. Real profiles reach about 400.
constexpr uint64_t unpackRatio = 2'000;
constexpr uint64_t freeUnpackedBytes = uint64_t(256) << 20;
constexpr int packingDepth = 4;
constexpr size_t files = 100'000;
constexpr int nesting = 64;
constexpr size_t stackDepth = 1'000'000;
constexpr size_t attributesPerType = 10'000;
/// References let a few bytes stand for many frames or values. Beyond `freeItems`, an input may yield this many for
/// each of its bytes.
constexpr uint64_t itemsPerByte = 64;
constexpr uint64_t freeItems = 50'000'000;
constexpr size_t transforms = 64;
constexpr int64_t sourceFileBytes = int64_t(16) << 20;

} // namespace emberglass::limits
