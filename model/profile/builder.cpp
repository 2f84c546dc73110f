#include "profile/builder.h"

#include "base/error.h"
#include "base/inputlimits.h"
#include "profile/merge.h"
#include "profile/readablenames.h"

#include <simdjson.h>

namespace emberglass {

ProfileBuilder::ProfileBuilder()
{
    m_stringIndex.intern(m_code.strings, {});
    mapping({});
    function({});
    m_code.locations.push_back({.frames = frameRun({})}); // Not indexed: a frame at address 0 is another.
}

ProfileBuilder::ProfileBuilder(CodeTables code)
    : m_code(std::move(code))
{
}

StringId ProfileBuilder::string(std::string_view text)
{
    if (text.empty())
        return 0;
    std::string repaired;
    if (!simdjson::validate_utf8(text.data(), text.size()))
        text = repaired = toQString(text).toStdString();
    const uint64_t hash = RunIndex<char>::hashOf(text);
    const std::scoped_lock lock(m_codeMutex);
    return m_stringIndex.intern(m_code.strings, text, hash);
}

std::string_view ProfileBuilder::text(StringId id)
{
    const std::scoped_lock lock(m_codeMutex);
    return m_code.strings[id];
}

MappingId ProfileBuilder::mapping(Mapping mapping)
{
    std::vector<uint64_t> key
        = {mapping.memoryStart, mapping.memoryLimit, mapping.fileOffset, mapping.fileName, mapping.buildId};
    for (const auto& [name, value] : mapping.attributes)
        key.push_back(uint64_t(name) << 32 | value);
    const std::scoped_lock lock(m_codeMutex);
    return cached(m_mappingIds, key, [&] {
        m_code.mappings.push_back(std::move(mapping));
        return MappingId(m_code.mappings.size() - 1);
    });
}

FunctionId ProfileBuilder::function(const Function& function)
{
    const std::scoped_lock lock(m_codeMutex);
    return m_functionIds.intern(m_code.functions, function, function.name);
}

uint32_t ProfileBuilder::frameRun(std::span<const Frame> frames)
{
    const Frame unknown;
    if (frames.size() > 1)
        return m_frameIndex.intern(m_code.frameRuns, frames);
    const Frame& frame = frames.empty() ? unknown : frames[0];
    return m_loneFrameIds.intern(
        frame, frame.function, [&](uint32_t id) { return m_code.frameRuns[id][0]; },
        [&] { return m_code.frameRuns.append({&frame, 1}); });
}

LocationId ProfileBuilder::location(MappingId mapping, uint64_t address, std::span<const Frame> frames)
{
    const std::scoped_lock lock(m_codeMutex);
    const Location location = {address, mapping, frameRun(frames)};
    return m_locationIds.intern(m_code.locations, location, location.frames);
}

void ProfileBuilder::setFrames(LocationId id, std::span<const Frame> frames)
{
    const std::scoped_lock lock(m_codeMutex);
    m_code.locations[id].frames = frameRun(frames);
}

/// A location is one item to a reader, but to a query or an export it is all its inlined frames and their names.
void ProfileBuilder::countFrames(const Stacks& stacks)
{
    constexpr size_t charactersInItem = 64;
    std::vector<uint64_t> items(m_code.locations.size());
    size_t mostFrames = 0;
    for (LocationId id = 0; id < items.size(); ++id) {
        const size_t module = m_code.strings[m_code.mappings[m_code.locations[id].mapping].fileName].size();
        for (const Frame& frame : m_code.framesAt(id)) {
            const Function& function = m_code.functions[frame.function];
            const StringId name = function.recordedName();
            items[id]
                += 1 + (m_code.strings[name].size() + m_code.strings[function.file].size() + module) / charactersInItem;
        }
        countItems(items[id]);
        mostFrames = std::max(mostFrames, m_code.framesAt(id).size());
    }
    const uint64_t greatest = std::ranges::max(items);
    uint64_t room = m_expansion.mostItems() / 2;
    for (StackId id = 0; id < stacks.size(); ++id) {
        const std::span<const LocationId> stack = stacks.runs[id];
        // Few profiles come near the limits even if all their locations are taken to be the largest.
        if (stack.size() * greatest <= room && stack.size() * mostFrames <= limits::stackDepth) {
            room -= stack.size() * greatest;
            continue;
        }
        uint64_t depth = 0;
        uint64_t sum = 0;
        for (const LocationId location : stack) {
            depth += m_code.framesAt(location).size();
            sum += items[location] - 1;
        }
        checkStackDepth(depth);
        countItems(sum);
    }
}

void ProfileBuilder::transact(const std::function<void()>& read)
{
    const auto sizes = [this] {
        return std::array{m_code.strings.size(),   m_code.mappings.size(),  m_code.functions.size(),
                          m_code.frameRuns.size(), m_code.locations.size(), m_stacks.size()};
    };
    const auto before = sizes();
    try {
        read();
    } catch (const Error&) {
        if (sizes() == before)
            throw;
        const auto [strings, mappings, functions, frameRuns, locations, stacks] = before;
        m_code.strings.truncate(strings);
        m_stringIndex.forgetFrom(strings);
        m_code.mappings.resize(mappings);
        erase_if(m_mappingIds, [&](const auto& entry) { return entry.second >= m_code.mappings.size(); });
        m_code.functions.resize(functions);
        m_functionIds.forgetFrom(functions);
        m_code.frameRuns.truncate(frameRuns);
        m_frameIndex.forgetFrom(frameRuns);
        m_loneFrameIds.forgetFrom(frameRuns);
        m_code.locations.resize(locations);
        m_locationIds.forgetFrom(locations);
        m_stacks.truncate(stacks);
        throw;
    }
}

void ProfileBuilder::add(Recording recording)
{
    m_recordings.push_back(std::move(recording));
}

CodeTables ProfileBuilder::takeCode()
{
    m_code.readables = readableFunctions(m_code, [this](std::string_view name) { return string(name); });
    return std::move(m_code);
}

ProfilePtr ProfileBuilder::finish()
{
    Stacks stacks = m_stacks.take();
    countFrames(stacks);
    auto profile = std::make_shared<Profile>();
    mergeRecordings(std::move(m_recordings), *this, *profile);
    profile->code = takeCode();
    profile->stacks = std::make_shared<const Stacks>(std::move(stacks));
    return profile;
}

} // namespace emberglass
