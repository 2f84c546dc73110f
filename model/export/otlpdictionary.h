#pragma once

#include "export/extract.h"
#include "export/protowriter.h"
#include "proto/otlp.h"

namespace emberglass {

/// The generation that exports are written in.
inline constexpr const proto::otlp::Schema& otlpFields = proto::otlp::v1_10;

/// The tables of an OTLP message that is being written. Strings, code and stacks are those of the extract, and keep
/// their ids. Attributes and links are numbered here, and equal ones share an entry.
class OtlpDictionary {
public:
    /// In bytes. All zeros stand for none.
    struct Link {
        std::string trace = std::string(16, '\0');
        std::string span = std::string(8, '\0');
    };

    explicit OtlpDictionary(Extract& extract);

    [[nodiscard]] static ProtoWriter anyValue(std::string_view text);
    [[nodiscard]] ProtoWriter anyValue(const Value& value) const;

    uint32_t attributeIndex(StringId key, const ProtoWriter& value, StringId unit = 0);
    uint32_t linkIndex(const Link& link);

    /// Adds the extract's own tables, which may not grow afterwards.
    [[nodiscard]] ProtoWriter finish();

private:
    using Indices = HashMap<std::string, uint32_t>; ///< By the encoded entry.

    uint32_t indexIn(uint32_t table, Indices& indices, ProtoWriter entry);
    void addMapping(const Mapping& mapping, const CodeTables& code);
    void addLocation(LocationId id, const CodeTables& code);

    Extract& m_extract;
    ProtoWriter m_tables;
    Indices m_attributes;
    Indices m_links;
    StringId m_gnuBuildIdKey = 0;
    StringId m_goBuildIdKey = 0;
    StringId m_frameTypeKey = 0;
};

} // namespace emberglass
