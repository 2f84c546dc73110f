#include "profile/readablenames.h"

#include "base/parallel.h"
#include "profile/demangle.h"
#include "profile/packages.h"

#include <re2/re2.h>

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

/// For each function, what the functions of its binary give away together.
std::vector<LanguageHints> hintsByFunction(const CodeTables& code)
{
    std::vector<StringId> binaries(code.functions.size());
    for (LocationId id = 0; id < code.locations.size(); ++id) {
        for (const Frame& frame : code.framesAt(id))
            binaries[frame.function] = code.mappings[code.locations[id].mapping].fileName;
    }
    HashMap<StringId, LanguageHints> byBinary;
    for (FunctionId id = 0; id < binaries.size(); ++id) {
        const Function& function = code.functions[id];
        if (!function.package)
            byBinary[binaries[id]].learnFrom(code.strings[function.recordedName()], code.strings[function.file]);
    }
    std::vector<LanguageHints> hints(binaries.size());
    std::ranges::transform(binaries, hints.begin(), [&](StringId binary) { return valueOr(byBinary, binary); });
    return hints;
}

} // namespace

std::string readableName(std::string_view recorded, std::string_view file)
{
    static const RE2 lambda(R"((\$\$Lambda|LambdaForm\$[A-Z]+)(\$\d+)?([+./_]0x[0-9a-f]+)?([./]\d+)?)");
    static const RE2 uniqueSuffix(R"(\.(llvm|__uniq)\.\d+)");
    static const RE2 crateHash(R"((\w)\[[0-9a-f]{12,16}\]::)");
    std::string name(withoutPlace(recorded, file));
    if (name.find(".llvm.") != std::string::npos || name.find(".__uniq.") != std::string::npos)
        RE2::GlobalReplace(&name, uniqueSuffix, "");
    name = demangled(name);
    if (name.find("Lambda") != std::string::npos)
        RE2::GlobalReplace(&name, lambda, "\\1");
    if (name.find("]::") != std::string::npos)
        RE2::GlobalReplace(&name, crateHash, "\\1::");
    return name.empty() ? std::string(recorded) : name;
}

std::vector<ReadableFunction> readableFunctions(const CodeTables& code,
                                                const std::function<StringId(std::string_view)>& intern)
{
    struct Texts {
        FunctionId function;
        std::string name; ///< Empty if it is the recorded one.
        std::string package;
    };
    const std::vector<LanguageHints> hints = hintsByFunction(code);
    std::vector<ReadableFunction> readables(code.functions.size());
    constexpr size_t sliceSize = 1 << 11;
    std::vector<std::vector<Texts>> slices(readables.size() / sliceSize + 1);
    parallelSlices(readables.size(), sliceSize, {}, [&](size_t begin, size_t end, size_t) {
        for (auto id = FunctionId(begin); id < end; ++id) {
            const Function& function = code.functions[id];
            const std::string_view recorded = code.strings[function.recordedName()];
            const std::string_view file = code.strings[function.file];
            std::string name = readableName(recorded, file);
            std::string package = function.package ? std::string() : packageOf(name, file, hints[id]);
            readables[id] = {function.recordedName(), function.package};
            if (name != recorded || !package.empty())
                slices[begin / sliceSize].push_back(
                    {id, name == recorded ? std::string() : std::move(name), std::move(package)});
        }
    });
    for (const std::vector<Texts>& slice : slices) {
        for (const auto& [id, name, package] : slice) {
            if (!name.empty())
                readables[id].name = intern(name);
            if (!package.empty())
                readables[id].package = intern(package);
        }
    }
    return readables;
}

} // namespace emberglass
