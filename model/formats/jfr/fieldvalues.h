#pragma once

#include "formats/jfr/chunk.h"
#include "profile/builder.h"

/// From JFR's fields to the model's attributes and cells.
namespace emberglass::jfr {

/// A few structs, used by many types, can stand for any number of columns.
void countColumn(ProfileBuilder& builder, size_t earlierColumns, std::string_view key, std::string_view description);

[[nodiscard]] Attribute attributeFor(const Field& field, std::string key);

/// A number in its attribute's unit. Nothing for JFR's "none".
[[nodiscard]] std::optional<Cell> cellFor(const Chunk& chunk, const Field& field, int64_t number);

/// Adds the columns of a field whose values are pooled: `key` with each value's name, and `key.field` for its parts.
/// Each event has the position of its value among `objects` as its code.
void addPooledColumns(EventType& type, const std::string& key, const Field& field, std::span<const Object> objects,
                      const std::shared_ptr<const Codes>& codes, const Chunk& chunk, ProfileBuilder& builder);

} // namespace emberglass::jfr
