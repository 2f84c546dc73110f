#pragma once

#include "profile/builder.h"

#include <map>

namespace emberglass::jfr {

/// What the recorder was told to do, by event type and the setting's name.
using Settings = std::map<std::pair<std::string, std::string>, std::string>;

/// Every event type that a chunk describes, each with a block of the chunk's events.
struct ChunkEvents {
    std::vector<EventType> types;
    HashMap<uint64_t, std::string> typeNames; ///< By id.
    Settings settings;
    uint64_t process = 1; ///< Where no chunk names its JVM, all count as one's.

    /// Null unless it has events.
    [[nodiscard]] EventType* find(std::string_view name);
    /// Empty if the chunk does not tell.
    [[nodiscard]] std::string setting(const std::string& type, const std::string& name) const;
    [[nodiscard]] bool isFromAsyncProfiler() const;
};

/// Fills in the settings and the process of each chunk. What a chunk does not restate holds from those before it.
void readSettings(std::span<ChunkEvents> chunks, ProfileBuilder& builder);

/// `20 ms` in ns, or a bare number as it is. 0 for anything else.
[[nodiscard]] int64_t quantityIn(std::string_view setting);

[[nodiscard]] inline size_t sizeOf(const EventType& part)
{
    return part.blocks.empty() || !part.blocks[0].stacks ? 0 : part.blocks[0].size();
}

/// A field of a part's events. Any file may lack any field, or give it another kind: every value is then absent.
class FieldReader {
public:
    FieldReader(const EventType& part, std::string_view key);

    explicit operator bool() const { return m_column.values != nullptr; }
    [[nodiscard]] std::optional<int64_t> integer(size_t row) const;
    [[nodiscard]] double number(size_t row) const;
    /// 0 if it is absent.
    [[nodiscard]] StringId text(size_t row) const;

private:
    ValueKind m_kind = ValueKind::Bool;
    Column m_column;
};

/// Tells a part's threads apart, which their names do not.
[[nodiscard]] FieldReader threadIdsOf(const EventType& part);

} // namespace emberglass::jfr
