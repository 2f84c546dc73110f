#include "profile/codetables.h"

#include <array>
#include <charconv>

namespace emberglass {

bool CodeTables::hasName(const Frame& frame) const
{
    return functions[frame.function].name != 0 || functions[frame.function].systemName != 0;
}

std::string CodeTables::frameName(LocationId id, const Frame& frame) const
{
    const Function& function = functions[frame.function];
    if (hasName(frame))
        return std::string(strings[function.recordedName()]);
    const Location& location = locations[id];
    if (const StringId file = mappings[location.mapping].fileName)
        return std::string(baseName(strings[file])) + '+' + hexText(fileOffset(id));
    return id == 0 ? "[unknown]" : hexText(location.address);
}

std::string CodeTables::moduleName(LocationId id, const Frame& frame) const
{
    const StringId package = readables[frame.function].package;
    return package ? std::string(strings[package]) : mappingName(id, frame);
}

std::string CodeTables::mappingName(LocationId id, const Frame& frame) const
{
    const Function& function = functions[frame.function];
    if (const StringId file = mappings[locations[id].mapping].fileName)
        return std::string(baseName(strings[file]));
    if (function.package)
        return std::string(strings[function.package]);
    if (!function.file && frame.kind == FrameKind::Kernel)
        return "[kernel]";
    if (function.host)
        return std::string(strings[function.host]).append(":").append(strings[function.file]);
    return std::string(strings[function.file]);
}

uint64_t CodeTables::fileOffset(LocationId id) const
{
    const Mapping& mapping = mappings[locations[id].mapping];
    return locations[id].address - mapping.memoryStart + mapping.fileOffset;
}

std::string_view baseName(std::string_view path)
{
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string hexText(uint64_t number)
{
    std::array<char, 18> text = {'0', 'x'};
    return {text.data(), std::to_chars(text.data() + 2, text.data() + text.size(), number, 16).ptr};
}

} // namespace emberglass
