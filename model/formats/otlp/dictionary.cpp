#include "formats/otlp/dictionary.h"

#include "base/inputlimits.h"
#include "base/parallel.h"
#include "formats/common/wire.h"

namespace emberglass::otlp {
namespace {

std::string hexDigitsOf(std::string_view bytes)
{
    return QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())).toHex().toStdString();
}

/// A negative line or column is an unknown one.
uint32_t positionInSource(const wire::Field& field)
{
    return field.value <= std::numeric_limits<uint32_t>::max() ? uint32_t(field.value) : 0;
}

struct EncodedTables {
    Buffer<std::string_view> strings, attributes, units, links, mappings, functions, locations, stacks;

    void add(std::string_view holder, const schema::Dictionary& numbers)
    {
        for (const wire::Field& field : wire::Fields(holder)) {
            if (field.number == numbers.stacks)
                stacks.push_back(field.bytes);
            else if (field.number == numbers.locations)
                locations.push_back(field.bytes);
            else if (field.number == numbers.strings)
                strings.push_back(field.bytes);
            else if (field.number == numbers.functions)
                functions.push_back(field.bytes);
            else if (field.number == numbers.attributeTable)
                attributes.push_back(field.bytes);
            else if (field.number == numbers.mappings)
                mappings.push_back(field.bytes);
            else if (field.number == numbers.links)
                links.push_back(field.bytes);
            else if (field.number == numbers.units)
                units.push_back(field.bytes);
        }
    }
};

} // namespace

void failOnIndex(const char* table, uint64_t index, size_t size)
{
    throw Error(Tr::tr("The index %1 is outside the %2 table, whose size is %3")
                    .arg(QString::number(int64_t(index)), QLatin1String(table), QString::number(size)));
}

Dictionary::Dictionary(std::span<const std::string_view> holders, const Layout& layout, ReadContext& context,
                       FramePruner pruner)
    : m_layout(layout)
    , m_context(context)
    , m_builder(context.builder)
    , m_pruner(std::move(pruner))
    , m_frameTypeKey(m_builder.string("profile.frame.type"))
{
    EncodedTables encoded;
    for (const std::string_view holder : holders)
        encoded.add(holder, layout.tables);
    const auto fill = [&](auto& table, std::span<const std::string_view> entries, const auto& read) {
        table.entries.reserve(entries.size());
        for (const std::string_view entry : entries) {
            throwIfStopped(context.options.stop);
            table.entries.push_back(read(entry));
        }
    };
    fill(strings, encoded.strings, [&](std::string_view text) { return m_builder.string(text); });
    readAttributes(encoded.attributes, encoded.units);
    fill(links, encoded.links, [&](std::string_view link) { return readLink(link); });
    fill(m_mappings, encoded.mappings, [&](std::string_view mapping) { return readMapping(mapping); });
    fill(m_functions, encoded.functions, [&](std::string_view function) { return readFunction(function); });
    fill(locations, encoded.locations, [&](std::string_view location) { return readLocation(location); });
    readStacks(encoded.stacks);
}

void Dictionary::appendAttributes(std::span<const uint64_t> indices, KeyValues& pairs) const
{
    for (const uint64_t index : indices) {
        const KeyValues& entry = m_attributes[index];
        if (entry.size() > 1)
            m_builder.countItems(entry.size());
        pairs.insert(pairs.end(), entry.begin(), entry.end());
    }
}

void Dictionary::appendKeyValues(std::string_view message, uint32_t number, KeyValues& pairs) const
{
    for (const wire::Field& field : wire::Fields(message)) {
        if (field.number == number)
            appendPair(field.bytes, m_layout.inlinePair, {}, 0, pairs);
    }
}

void Dictionary::appendLabel(std::string_view label, KeyValues& pairs) const
{
    const schema::Label& numbers = m_layout.label;
    const wire::Record<schema::Label::greatest> fields(label);
    const StringId key = strings[fields[numbers.key].value];
    if (key && fields[numbers.text].value)
        pairs.push_back({key, 0, Value::ofText(strings[fields[numbers.text].value])});
    else if (key)
        pairs.push_back(
            {key, strings[fields[numbers.unit].value], {ValueKind::Signed, Cell(fields[numbers.number].value)}});
}

void Dictionary::appendPair(std::string_view pair, const Layout::PairNumbers& numbers, const std::string& prefix,
                            int depth, KeyValues& pairs) const
{
    const wire::Record<schema::Pair::greatest> fields(pair);
    std::string_view key = fields[numbers.keyText].bytes;
    if (key.empty() && numbers.keyIndex)
        key = m_builder.text(strings[fields[numbers.keyIndex].value]);
    const StringId unit = fields.has(numbers.unit) ? strings[fields[numbers.unit].value] : StringId(0);
    if (!key.empty())
        appendValue(fields[numbers.value].bytes, prefix + std::string(key), unit, depth, pairs);
}

void Dictionary::appendValue(std::string_view value, const std::string& key, StringId unit, int depth,
                             KeyValues& pairs) const
{
    if (depth > limits::nesting)
        throw FatalError(Tr::tr("Its values are nested deeper than the limit of %1 levels.").arg(limits::nesting));
    m_builder.countItems(key.size());
    wire::Field chosen;
    for (const wire::Field& field : wire::Fields(value))
        chosen = field.number <= schema::AnyValue::greatest ? field : chosen;
    const auto append = [&](Value scalar) { pairs.push_back({m_builder.string(key), unit, scalar}); };
    switch (chosen.number) {
    case common.anyValue.text: append(Value::ofText(m_builder.string(chosen.bytes))); break;
    case common.anyValue.textIndex: append(Value::ofText(strings[chosen.value])); break;
    case common.anyValue.bytes: append(Value::ofText(m_builder.string(hexDigitsOf(chosen.bytes)))); break;
    case common.anyValue.truth: append({ValueKind::Bool, chosen.value != 0}); break;
    case common.anyValue.integer: append({ValueKind::Signed, Cell(chosen.value)}); break;
    case common.anyValue.real: append({ValueKind::Double, Cell(chosen.value)}); break;
    case common.anyValue.array:
        for (size_t position = 0; const wire::Field& item : wire::Fields(chosen.bytes))
            appendValue(item.bytes, key + '.' + std::to_string(position++), unit, depth + 1, pairs);
        break;
    case common.anyValue.pairs:
        for (const std::string prefix = key + '.'; const wire::Field& item : wire::Fields(chosen.bytes))
            appendPair(item.bytes, m_layout.inlinePair, prefix, depth + 1, pairs);
        break;
    default: break;
    }
}

void Dictionary::readAttributes(std::span<const std::string_view> attributes, std::span<const std::string_view> units)
{
    HashMap<StringId, StringId> unitOfKey;
    for (const std::string_view bytes : units) {
        const wire::Record<schema::AttributeUnit::greatest> fields(bytes);
        unitOfKey[strings[fields[m_layout.attributeUnit.key].value]]
            = strings[fields[m_layout.attributeUnit.unit].value];
    }
    m_attributes.entries.reserve(attributes.size());
    for (const std::string_view bytes : attributes) {
        throwIfStopped(m_context.options.stop);
        KeyValues& pairs = m_attributes.entries.emplace_back();
        appendPair(bytes, m_layout.tablePair, {}, 0, pairs);
        for (KeyValue& pair : pairs)
            pair.unit = valueOr(unitOfKey, pair.key, pair.unit);
    }
}

KeyValues Dictionary::readLink(std::string_view bytes) const
{
    const wire::Record<schema::Link::greatest> fields(bytes);
    KeyValues pairs;
    for (const auto& [key, id] : {std::pair("trace_id", fields[common.link.traceId].bytes),
                                  std::pair("span_id", fields[common.link.spanId].bytes)}) {
        if (id.find_first_not_of('\0') != std::string_view::npos)
            pairs.push_back({m_builder.string(key), 0, Value::ofText(m_builder.string(hexDigitsOf(id)))});
    }
    return pairs;
}

MappingId Dictionary::readMapping(std::string_view bytes) const
{
    const schema::Mapping& numbers = m_layout.mapping;
    const wire::Record<schema::Mapping::greatest> fields(bytes);
    Mapping mapping = {.memoryStart = fields[numbers.start].value,
                       .memoryLimit = fields[numbers.limit].value,
                       .fileOffset = fields[numbers.offset].value,
                       .fileName = strings[fields[numbers.file].value],
                       .buildId = fields.has(numbers.buildId) ? strings[fields[numbers.buildId].value] : StringId(0)};
    std::vector<uint64_t> indices;
    for (const wire::Field& field : wire::Fields(bytes)) {
        if (field.number == numbers.attributes)
            wire::appendVarints(field, indices);
    }
    KeyValues pairs;
    appendAttributes(indices, pairs);
    for (const auto& [key, unit, value] : pairs) {
        const StringId text = value.kind == ValueKind::Text
            ? StringId(value.cell)
            : m_builder.string(Attribute{.key = {}, .kind = value.kind}.toText(value.cell, {}));
        mapping.attributes.emplace_back(key, text);
        if (text && m_builder.text(key) == "process.executable.build_id.gnu")
            mapping.buildId = text;
    }
    return m_builder.mapping(std::move(mapping));
}

FunctionId Dictionary::readFunction(std::string_view bytes)
{
    const schema::Function& numbers = m_layout.function;
    const wire::Record<schema::Function::greatest> fields(bytes);
    const StringId name = strings[fields[numbers.name].value];
    const FunctionId id = m_builder.function({.name = name,
                                              .systemName = strings[fields[numbers.systemName].value],
                                              .file = strings[fields[numbers.file].value],
                                              .startLine = positionInSource(fields[numbers.startLine])});
    if (m_pruner.isActive())
        m_pruner.add(id, m_builder.text(name));
    return id;
}

Frame Dictionary::frameOfType(StringId frameType)
{
    static const HashMap<std::string_view, FrameKind> kinds = {
        {"native", FrameKind::Native},       {"go", FrameKind::Native},        {"rust", FrameKind::Native},
        {"kernel", FrameKind::Kernel},       {"jvm", FrameKind::Managed},      {"dotnet", FrameKind::Managed},
        {"v8js", FrameKind::Managed},        {"beam", FrameKind::Managed},     {"luajit", FrameKind::Managed},
        {"cpython", FrameKind::Interpreted}, {"ruby", FrameKind::Interpreted}, {"php", FrameKind::Interpreted},
        {"perl", FrameKind::Interpreted},    {"phpjit", FrameKind::Compiled},
    };
    return cached(m_frameTypes, frameType, [&] {
        const std::string_view name = m_builder.text(frameType);
        const size_t language = std::ranges::find(languageNames, name) - languageNames.begin();
        return Frame{.kind = valueOr(kinds, name), .language = uint16_t(language % languageNames.size())};
    });
}

FramePruner::Location Dictionary::readLocation(std::string_view bytes)
{
    if (bytes.empty())
        return {};
    const schema::Location& numbers = m_layout.location;
    MappingId mapping = m_layout.indicesAreOptional ? MappingId(0) : m_mappings[0];
    uint64_t address = 0;
    StringId frameType = 0;
    m_frames.clear();
    m_indices.clear();
    for (const wire::Field& field : wire::Fields(bytes)) {
        if (field.number == numbers.mapping) {
            mapping = m_mappings[field.value];
        } else if (field.number == numbers.address) {
            address = field.value;
        } else if (field.number == numbers.lines) {
            const wire::Record<schema::Line::greatest> line(field.bytes);
            m_frames.push_back({.function = m_functions[line[common.line.function].value],
                                .line = positionInSource(line[common.line.line]),
                                .column = positionInSource(line[common.line.column]),
                                .kind = FrameKind::Inlined});
        } else if (field.number == numbers.attributes) {
            wire::appendVarints(field, m_indices);
        } else if (field.number == numbers.frameType) {
            frameType = strings[field.value];
        }
    }
    for (const uint64_t index : m_indices) {
        const KeyValues& pairs = m_attributes[index];
        if (!pairs.empty() && pairs[0].key == m_frameTypeKey && pairs[0].value.kind == ValueKind::Text)
            frameType = StringId(pairs[0].value.cell);
    }
    if (m_frames.empty())
        m_frames.emplace_back();
    std::ranges::reverse(m_frames);
    const Frame typed = frameOfType(frameType);
    m_frames.front().kind = typed.kind;
    for (Frame& frame : m_frames)
        frame.language = typed.language;
    const FramePruner::Cut cut = m_pruner.prune(m_frames);
    return {m_builder.location(mapping, address, m_frames), cut};
}

std::span<const LocationId> Dictionary::locationsOf(std::span<const uint64_t> leafFirst,
                                                    Buffer<LocationId>& scratch) const
{
    return FramePruner::stackOf(leafFirst, [this](uint64_t index) { return locations[index]; }, scratch);
}

void Dictionary::readStacks(std::span<const std::string_view> encoded)
{
    constexpr size_t stacksInSlice = 4096;
    stacks.entries.resize(encoded.size());
    parallelSlices(encoded.size(), stacksInSlice, m_context.options.stop, [&](size_t begin, size_t end, size_t) {
        Buffer<uint64_t> indices;
        Buffer<LocationId> scratch;
        StackList list = m_builder.stackList();
        for (size_t i = begin; i < end; ++i) {
            indices.clear();
            for (const wire::Field& field : wire::Fields(encoded[i])) {
                if (field.number == common.stack.locations)
                    wire::appendVarints(field, indices);
            }
            list.add(locationsOf(indices, scratch));
        }
        std::ranges::copy(list.take(), &stacks.entries[begin]);
    });
}

} // namespace emberglass::otlp
