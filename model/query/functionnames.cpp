#include "query/functionnames.h"

#include "profile/packages.h"

#include <re2/re2.h>

namespace emberglass {
namespace {

/// `libssl.so.3.1`, `libc-2.36.so` and `app-3f2a9c1d` are `libssl.so`, `libc.so` and `app`.
std::string withoutVersion(std::string_view path)
{
    static const RE2 version(R"([-_.](?:[0-9a-f]{8,}|v?\d+)(?:\.\d+)*\b| \(deleted\)$)");
    std::string name(baseName(path));
    RE2::GlobalReplace(&name, version, "");
    return name.empty() ? std::string(baseName(path)) : name;
}

/// Without perf's marks such as `_[j]`, and with dots in Java's packages.
void spellAsInEveryFormat(std::string& name)
{
    static const RE2 mark(R"(_\[[a-z01]\]$)");
    static const RE2 javaMethod(R"(([a-z]\w*/)+[A-Z][\w$]*\.[\w$<>]+)");
    RE2::Replace(&name, mark, "");
    if (RE2::FullMatch(name, javaMethod))
        std::ranges::replace(name, '/', '.');
}

bool isBareAddress(const std::string& name)
{
    return name.starts_with("0x") && name.find_first_not_of("0123456789abcdef", 2) == std::string::npos;
}

/// `name (place)`, in place of a `(file)` that the name ends in already.
std::string qualified(std::string name, std::string_view place, std::string_view suffix = {})
{
    if (const std::string own = " (" + std::string(baseName(place)) + ')'; name.ends_with(own))
        name.resize(name.size() - own.size());
    return name.append(" (").append(place).append(suffix).append(")");
}

} // namespace

FunctionNames::FunctionNames(const Profile& profile, const Profile& baseline, const Shape& shape)
    : m_usesRecordedNames(shape.usesRecordedNames)
    , m_comparesRuns(&profile != &baseline)
    , m_comparesFormats(!profile.origins.empty() && !baseline.origins.empty()
                        && profile.origins[0].format != baseline.origins[0].format)
{
    survey(0, profile.code, shape.by == Granularity::Line);
    if (m_comparesRuns)
        survey(1, baseline.code, shape.by == Granularity::Line);
    m_owners.finish();
    m_files.finish();
}

void FunctionNames::survey(size_t side, const CodeTables& code, bool withFiles)
{
    for (const Mapping& mapping : code.mappings) {
        const std::string_view path = code.strings[mapping.fileName];
        cached(m_binaryNames, path, [&] {
            const std::string name = withoutVersion(path);
            return std::string_view(m_texts.store(name).data(), name.size());
        });
    }
    std::vector<MappingId> lastMappings(code.functions.size(), ~MappingId(0));
    for (LocationId id = 0; id < code.locations.size(); ++id) {
        const MappingId mapping = code.locations[id].mapping;
        for (const Frame& frame : code.framesAt(id)) {
            const StringId name = code.readables[frame.function].name;
            if (name != 0 && !m_comparesFormats && std::exchange(lastMappings[frame.function], mapping) != mapping)
                m_owners.add(side, code.strings[name], ownerOf(code, id, frame));
            if (name != 0 && withFiles && frame.line > 0)
                m_files.add(side, code.strings[name], code.strings[code.functions[frame.function].file]);
        }
    }
}

std::string_view FunctionNames::ownerOf(const CodeTables& code, LocationId location, const Frame& frame) const
{
    const StringId file = code.functions[frame.function].file;
    if (file != 0 && isScript(code.strings[file]))
        return code.strings[file];
    const StringId binary = code.mappings[code.locations[location].mapping].fileName;
    return binary == 0 || code.readables[frame.function].package != 0 ? std::string_view()
                                                                      : m_binaryNames.at(code.strings[binary]);
}

std::string FunctionNames::plain(const CodeTables& code, LocationId location, const Frame& frame, bool isRecorded) const
{
    const StringId known = isRecorded ? StringId(0) : code.readables[frame.function].name;
    std::string name = known ? std::string(code.strings[known]) : code.frameName(location, frame);
    if (m_comparesFormats)
        spellAsInEveryFormat(name);
    return m_comparesRuns && isBareAddress(name) ? "[unknown]" : name; // It is another in each run.
}

std::string FunctionNames::function(const CodeTables& code, LocationId location, const Frame& frame) const
{
    return m_usesRecordedNames ? plain(code, location, frame, true) : readable(code, location, frame);
}

std::string FunctionNames::readable(const CodeTables& code, LocationId location, const Frame& frame) const
{
    std::string name = plain(code, location, frame, false);
    const std::string_view owner = m_owners.isEmpty() ? "" : m_owners.qualifier(name, ownerOf(code, location, frame));
    return owner.empty() ? name : qualified(std::move(name), owner);
}

std::string FunctionNames::line(const CodeTables& code, LocationId location, const Frame& frame) const
{
    if (frame.line == 0)
        return function(code, location, frame);
    const std::string number = ':' + std::to_string(frame.line);
    const std::string_view path = code.strings[code.functions[frame.function].file];
    const std::string_view file = m_files.qualifier(code.strings[code.readables[frame.function].name], path);
    if (file.empty())
        return function(code, location, frame) + number;
    return qualified(isScript(path) ? plain(code, location, frame, m_usesRecordedNames)
                                    : function(code, location, frame),
                     file, number);
}

} // namespace emberglass
