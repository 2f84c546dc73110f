#include "profile/codeinterner.h"

#include "base/tr.h"

#include <simdjson.h>

#include <mutex>

namespace emberglass {

CodeInterner::CodeInterner()
{
    m_stringIds.intern(m_code.strings, {});
    mapping({});
    function({});
    m_code.locations.append({.frames = frameRun({})}); // Not indexed: a frame at address 0 is another.
}

CodeInterner::CodeInterner(const CodeTables& code)
    : m_code(code)
    , m_stringIds(code.strings)
{
    m_code.readables = {}; // New functions may give away the language of the others in their binary.
    const auto functionAt = [&](FunctionId id) { return code.functions[id]; };
    for (FunctionId id = 0; id < code.functions.size(); ++id)
        m_functionIds.intern(functionAt(id), functionAt(id).name, functionAt, [id] { return id; });
}

StringId CodeInterner::string(std::string_view text)
{
    if (text.empty())
        return 0;
    std::string repaired;
    if (!simdjson::validate_utf8(text.data(), text.size()))
        text = repaired = toQString(text).toStdString();
    const uint64_t hash = RunIndex<char>::hashOf(text);
    const std::scoped_lock lock(m_mutex);
    return m_stringIds.intern(m_code.strings, text, hash);
}

std::string_view CodeInterner::nameAt(LocationId id)
{
    const std::scoped_lock lock(m_mutex);
    return m_code.strings[m_code.functions[m_code.framesAt(id).back().function].recordedName()];
}

std::string_view CodeInterner::text(StringId id)
{
    const std::scoped_lock lock(m_mutex);
    return m_code.strings[id];
}

MappingId CodeInterner::mapping(Mapping mapping)
{
    std::vector<uint64_t> key
        = {mapping.memoryStart, mapping.memoryLimit, mapping.fileOffset, mapping.fileName, mapping.buildId};
    for (const auto& [name, value] : mapping.attributes)
        key.push_back(uint64_t(name) << 32 | value);
    const std::scoped_lock lock(m_mutex);
    return cached(m_mappingIds, key, [&] { return m_code.mappings.append(std::move(mapping)); });
}

FunctionId CodeInterner::function(const Function& function)
{
    const std::scoped_lock lock(m_mutex);
    return m_functionIds.intern(m_code.functions, function, function.name);
}

FrameRunId CodeInterner::frameRun(std::span<const Frame> frames)
{
    const Frame unknown;
    if (frames.size() > 1)
        return m_frameRunIds.intern(m_code.frameRuns, frames);
    const Frame& frame = frames.empty() ? unknown : frames[0];
    return m_loneFrameIds.intern(
        frame, frame.function, [&](FrameRunId id) { return m_code.frameRuns[id][0]; },
        [&] { return m_code.frameRuns.append({&frame, 1}); });
}

LocationId CodeInterner::location(MappingId mapping, uint64_t address, std::span<const Frame> frames)
{
    const std::scoped_lock lock(m_mutex);
    const Location location = {address, mapping, frameRun(frames)};
    return m_locationIds.intern(m_code.locations, location, location.frames);
}

void CodeInterner::setFrames(LocationId id, std::span<const Frame> frames)
{
    const std::scoped_lock lock(m_mutex);
    m_code.locations.edit(id).frames = frameRun(frames);
    m_published = {};
}

CodeTables CodeInterner::publishCode()
{
    m_namer.nameNewFunctions(m_code, [this](std::string_view name) { return string(name); });
    m_published.strings = m_code.strings.size();
    if (std::exchange(m_published, sizes()) != sizes())
        m_code.revision = newSerialNumber();
    return m_code;
}

CodeInterner::Sizes CodeInterner::sizes() const
{
    return {m_code.strings.size(), m_code.mappings.size(), m_code.functions.size(), m_code.frameRuns.size(),
            m_code.locations.size()};
}

void CodeInterner::returnTo(const Sizes& earlier)
{
    if (sizes() == earlier)
        return;
    m_code.strings.truncate(earlier.strings);
    m_stringIds.forgetFrom(earlier.strings);
    m_code.mappings.truncate(earlier.mappings);
    erase_if(m_mappingIds, [&](const auto& entry) { return entry.second >= earlier.mappings; });
    m_code.functions.truncate(earlier.functions);
    m_functionIds.forgetFrom(earlier.functions);
    m_code.frameRuns.truncate(earlier.frameRuns);
    m_frameRunIds.forgetFrom(earlier.frameRuns);
    m_loneFrameIds.forgetFrom(earlier.frameRuns);
    m_code.locations.truncate(earlier.locations);
    m_locationIds.forgetFrom(earlier.locations);
}

} // namespace emberglass
