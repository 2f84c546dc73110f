#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

/// Writes the bytes of made inputs.
namespace emberglass::testing {

using Blob = std::string;
using NamedBlobs = std::vector<std::pair<std::string, Blob>>;

[[nodiscard]] Blob varint(uint64_t value);
[[nodiscard]] Blob bigEndian(uint64_t value, int size);
[[nodiscard]] Blob littleEndian(uint64_t value, int size);
[[nodiscard]] Blob repeated(const Blob& part, size_t count);

// Protobuf fields.
[[nodiscard]] Blob number(uint32_t field, uint64_t value);
[[nodiscard]] Blob fixed(uint32_t field, uint64_t value);
[[nodiscard]] Blob nested(uint32_t field, const Blob& content);
[[nodiscard]] Blob packed(uint32_t field, std::initializer_list<int64_t> values);
[[nodiscard]] Blob texts(uint32_t field, std::initializer_list<const char*> values);

[[nodiscard]] Blob tfRecord(const Blob& content);

/// `filter` and `format` are libarchive's names, such as `gzip` and `zip`.
[[nodiscard]] Blob compressed(const char* filter, const Blob& content);
[[nodiscard]] Blob archived(const char* format, const NamedBlobs& members);

/// The content of a file in tests/fixtures.
[[nodiscard]] Blob fixture(const std::string& name);
/// The six files of the TensorFlow dump there, by their names.
[[nodiscard]] NamedBlobs dumpFiles();

} // namespace emberglass::testing
