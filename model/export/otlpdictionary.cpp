#include "export/otlpdictionary.h"

namespace emberglass {

OtlpDictionary::OtlpDictionary(Extract& extract)
    : m_extract(extract)
{
    // The format wants entry 0 of each table to be empty, as it is in the extract's.
    indexIn(otlpFields.dictionary.attributeTable, m_attributes, {});
    linkIndex({});
}

ProtoWriter OtlpDictionary::anyValue(std::string_view text)
{
    return ProtoWriter().bytes(otlpFields.anyValue.text, text);
}

ProtoWriter OtlpDictionary::anyValue(const Value& value) const
{
    switch (value.kind) {
    case ValueKind::Text: return anyValue(m_extract.code.text(StringId(value.cell)));
    case ValueKind::Bool: return ProtoWriter().presentNumber(otlpFields.anyValue.truth, value.cell);
    case ValueKind::Double: return ProtoWriter().fixed(otlpFields.anyValue.real, value.cell);
    default: return ProtoWriter().presentNumber(otlpFields.anyValue.integer, value.cell);
    }
}

uint32_t OtlpDictionary::attributeIndex(StringId key, const ProtoWriter& value, StringId unit)
{
    const auto& fields = otlpFields.attribute;
    return indexIn(otlpFields.dictionary.attributeTable, m_attributes,
                   ProtoWriter().number(fields.keyIndex, key).message(fields.value, value).number(fields.unit, unit));
}

uint32_t OtlpDictionary::linkIndex(const Link& link)
{
    return indexIn(otlpFields.dictionary.links, m_links,
                   ProtoWriter().bytes(otlpFields.link.traceId, link.trace).bytes(otlpFields.link.spanId, link.span));
}

uint32_t OtlpDictionary::indexIn(uint32_t table, Indices& indices, ProtoWriter entry)
{
    const auto [known, isNew] = indices.try_emplace(entry.take(), uint32_t(indices.size()));
    if (isNew)
        m_tables.bytes(table, known->first);
    return known->second;
}

void OtlpDictionary::addMapping(const Mapping& mapping, const CodeTables& code)
{
    std::vector<uint32_t> attributes;
    bool lacksBuildId = mapping.buildId != 0;
    for (const auto& [key, value] : mapping.attributes) {
        attributes.push_back(attributeIndex(key, anyValue(code.strings[value])));
        lacksBuildId &= value != mapping.buildId;
    }
    if (lacksBuildId) { // A GNU build id is hex, and one of Go has parts.
        const std::string_view id = code.strings[mapping.buildId];
        attributes.push_back(attributeIndex(id.contains('/') ? m_goBuildIdKey : m_gnuBuildIdKey, anyValue(id)));
    }
    const auto& fields = otlpFields.mapping;
    m_tables.message(otlpFields.dictionary.mappings,
                     ProtoWriter()
                         .number(fields.start, mapping.memoryStart)
                         .number(fields.limit, mapping.memoryLimit)
                         .number(fields.offset, mapping.fileOffset)
                         .number(fields.file, mapping.fileName)
                         .numbers(fields.attributes, attributes));
}

void OtlpDictionary::addLocation(LocationId id, const CodeTables& code)
{
    const auto& fields = otlpFields.location;
    ProtoWriter location;
    if (id != 0) // Stated even if it is 0, since an empty entry would be no location at all.
        location.presentNumber(fields.address, code.locations[id].address);
    location.number(fields.mapping, code.locations[id].mapping)
        .lines(fields.lines, otlpFields.line, code.framesAt(id), 0);
    if (const uint16_t language = code.framesAt(id)[0].language)
        location.numbers(fields.attributes,
                         std::array{attributeIndex(m_frameTypeKey, anyValue(languageNames[language]))});
    m_tables.message(otlpFields.dictionary.locations, location);
}

ProtoWriter OtlpDictionary::finish()
{
    m_gnuBuildIdKey = m_extract.code.string("process.executable.build_id.gnu");
    m_goBuildIdKey = m_extract.code.string("process.executable.build_id.go");
    m_frameTypeKey = m_extract.code.string("profile.frame.type");
    const CodeTables& code = m_extract.code.tables();
    const Stacks stacks = m_extract.stacks.snapshot();
    for (const Mapping& mapping : code.mappings)
        addMapping(mapping, code);
    for (LocationId id = 0; id < code.locations.size(); ++id)
        addLocation(id, code);
    for (const Function& function : code.functions) {
        const auto& fields = otlpFields.function;
        m_tables.message(otlpFields.dictionary.functions,
                         ProtoWriter()
                             .number(fields.name, function.name)
                             .number(fields.systemName, function.systemName)
                             .number(fields.file, function.file)
                             .number(fields.startLine, function.startLine));
    }
    for (StringId id = 0; id < code.strings.size(); ++id)
        m_tables.bytes(otlpFields.dictionary.strings, code.strings[id]);
    for (StackId id = 0; id < stacks.size(); ++id)
        m_tables.message(otlpFields.dictionary.stacks,
                         ProtoWriter().numbers(otlpFields.stack.locations, stacks.runs[id] | std::views::reverse));
    return std::move(m_tables);
}

} // namespace emberglass
