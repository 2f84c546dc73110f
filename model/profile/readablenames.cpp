#include "profile/readablenames.h"

#include "base/parallel.h"
#include "profile/demangle.h"
#include "profile/packages.h"

#include <re2/re2.h>

#include <ranges>

namespace emberglass {
namespace {

std::string_view withoutPlace(std::string_view name, std::string_view file)
{
    const size_t colon = name.ends_with(')') && !file.empty() ? name.rfind(':') : std::string_view::npos;
    if (colon == std::string_view::npos || !name.substr(0, colon).ends_with(file))
        return name;
    const std::string_view start = name.substr(0, colon - file.size());
    return start.ends_with(" (") ? start.substr(0, start.size() - 2) : name;
}

} // namespace

std::string readableName(std::string_view recorded, std::string_view file)
{
    static const RE2 lambda(R"((\$\$Lambda|LambdaForm\$[A-Z]+)(\$\d+)?([+./_]0x[0-9a-f]+)?([./]\d+)?)");
    static const RE2 uniqueSuffix(R"(\.(llvm|__uniq)\.\d+)");
    static const RE2 crateHash(R"((\w)\[[0-9a-f]{12,16}\]::)");
    std::string name(withoutPlace(recorded, file));
    if (name.contains(".llvm.") || name.contains(".__uniq."))
        RE2::GlobalReplace(&name, uniqueSuffix, "");
    name = demangled(name);
    if (name.contains("Lambda"))
        RE2::GlobalReplace(&name, lambda, "\\1");
    if (name.contains("]::"))
        RE2::GlobalReplace(&name, crateHash, "\\1::");
    return name.empty() ? std::string(recorded) : name;
}

bool ReadableNamer::learnLanguages(const CodeTables& code)
{
    m_binaries.resize(code.functions.size());
    for (; m_locationCount < code.locations.size(); ++m_locationCount) {
        const LocationId id(m_locationCount);
        for (const Frame& frame : code.framesAt(id))
            m_binaries[frame.function] = code.mappings[code.locations[id].mapping].fileName;
    }
    const HashMap<StringId, LanguageHints> earlier = m_hints;
    for (auto id = FunctionId(code.readables.size()); id < code.functions.size(); ++id) {
        if (const Function& function = code.functions[id]; !function.package)
            m_hints[m_binaries[id]].learnFrom(code.strings[function.recordedName()], code.strings[function.file]);
    }
    return std::ranges::any_of(earlier, [&](const auto& entry) { return entry.second != m_hints.at(entry.first); });
}

void ReadableNamer::nameNewFunctions(CodeTables& code, const std::function<StringId(std::string_view)>& intern)
{
    if (code.readables.size() == code.functions.size())
        return;
    if (learnLanguages(code))
        code.readables = {};
    // Texts are made in parallel, and interned afterwards so that they get their ids in order.
    struct Texts {
        size_t position;
        std::string name; ///< Empty if it is the recorded one.
        std::string package;
    };
    const size_t first = code.readables.size();
    std::vector<ReadableFunction> readables(code.functions.size() - first);
    constexpr size_t sliceSize = 1 << 11;
    std::vector<std::vector<Texts>> slices(readables.size() / sliceSize + 1);
    parallelSlices(readables.size(), sliceSize, {}, [&](size_t begin, size_t end, size_t) {
        for (size_t position = begin; position < end; ++position) {
            const FunctionId id(first + position);
            const Function& function = code.functions[id];
            const std::string_view recorded = code.strings[function.recordedName()];
            const std::string_view file = code.strings[function.file];
            std::string name = readableName(recorded, file);
            std::string package
                = function.package ? std::string() : packageOf(name, file, valueOr(m_hints, m_binaries[id]));
            readables[position] = {function.recordedName(), function.package};
            if (name != recorded || !package.empty())
                slices[begin / sliceSize].push_back(
                    {position, name == recorded ? std::string() : std::move(name), std::move(package)});
        }
    });
    for (const auto& [position, name, package] : slices | std::views::join) {
        if (!name.empty())
            readables[position].name = intern(name);
        if (!package.empty())
            readables[position].package = intern(package);
    }
    code.readables.appendAll(std::move(readables));
}

} // namespace emberglass
