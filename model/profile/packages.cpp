#include "profile/packages.h"

#include "profile/demangle.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

namespace emberglass {
namespace {

std::string firstGroupOf(const RE2& pattern, std::string_view text)
{
    std::string group;
    RE2::PartialMatch({text.data(), text.size()}, pattern, &group);
    return group;
}

/// `net/http.(*conn).serve` is in `net/http`. The linker writes a dot in the path's last part as `%2e`.
std::string goPackageOf(std::string_view name)
{
    const std::string_view path = name.substr(0, name.find_first_of("[( :"));
    const size_t dot = path.find('.', path.rfind('/') + 1);
    if (dot == std::string_view::npos)
        return {};
    // The same binary may hold C, whose functions have clones such as `parse.cold`.
    constexpr auto clones = std::to_array<std::string_view>({"cold", "part", "isra", "constprop", "lto_priv", "llvm"});
    const std::string_view rest = name.substr(dot + 1);
    if (!path.contains('/') && std::ranges::contains(clones, rest.substr(0, rest.find('.'))))
        return {};
    std::string package(path.substr(0, dot));
    for (size_t escape = 0; (escape = package.find("%2e", escape)) != std::string::npos;)
        package.replace(escape, 3, ".");
    return package;
}

/// An inlined function often has only its bare name, and then its file tells.
std::string crateOf(std::string_view name, std::string_view file)
{
    static const RE2 inName(R"((?:^|^[<&*\[(].*?\b)([a-z_][a-z0-9_]*)::)");
    static const RE2 inFile(R"((?:/library/|/registry/src/[^/]+/)([\w-]+?)(?:-\d+\.[^/]*)?/src/)");
    std::string crate = firstGroupOf(inName, name);
    if (crate.empty())
        crate = firstGroupOf(inFile, file);
    std::ranges::replace(crate, '-', '_');
    return crate;
}

bool isWordCharacter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z')
        || (character >= '0' && character <= '9') || character == '_';
}

/// Of a name that starts with its package: lower-case words, then a class, and then more. This is by hand because it
/// runs for every function, and a pattern with a group took a tenth of the time to open folded stacks.
std::string leadingJavaPackage(std::string_view name)
{
    name.remove_prefix(name.starts_with('L'));
    const auto at = [name](size_t position) { return position < name.size() ? name[position] : '\0'; };
    size_t start = 0;
    while ((at(start) >= 'a' && at(start) <= 'z') || (start > 0 && at(start) == '_')) {
        while (isWordCharacter(at(start)))
            ++start;
        if (at(start) != '.' && at(start) != '/')
            return {};
        ++start;
    }
    if (start == 0 || at(start) < 'A' || at(start) > 'Z')
        return {};
    size_t end = start;
    while (isWordCharacter(at(end)) || at(end) == '$')
        ++end;
    if (!std::string_view(".;/+").contains(at(end)) && !name.substr(end).starts_with("::"))
        return {};
    std::string package(name.substr(0, start - 1));
    std::ranges::replace(package, '/', '.');
    return package;
}

/// Profilers write `java.util.Map.get`, `java/util/Map.get`, `Ljava/util/Map;::get` or `V java.util.Map.get(K)`.
std::string javaPackageOf(std::string_view name)
{
    const auto isOfType
        = [](char each) { return isWordCharacter(each) || each == '.' || each == '$' || each == '[' || each == ']'; };
    const size_t typeEnd = std::ranges::find_if_not(name, isOfType) - name.begin();
    std::string package
        = typeEnd > 0 && name.substr(typeEnd).starts_with(' ') ? leadingJavaPackage(name.substr(typeEnd + 1)) : "";
    return package.empty() ? leadingJavaPackage(name) : package;
}

std::string pythonPackageOf(std::string_view file)
{
    static const RE2 installed(R"(.*[/\\](?:site|dist)-packages[/\\](\w+))");
    static const RE2 standard(R"((?:[/\\]lib(?:64)?[/\\]python[\d.]+t?[/\\]|\\Lib\\|^<frozen )(\w+))");
    static const RE2 relative(R"(^(\w+)[/\\])"); // py-spy leaves out the folder that a package was imported from.
    for (const RE2* pattern : {&installed, &standard, &relative}) {
        if (std::string package = firstGroupOf(*pattern, file); !package.empty())
            return package;
    }
    return {};
}

std::string npmPackageOf(std::string_view place)
{
    static const RE2 installed(R"(.*node_modules[/\\]((?:@[^/\\]+[/\\])?[^/\\]+))");
    static const RE2 builtIn(R"((?:^| )(node:\w+))");
    return firstGroupOf(place.contains("node_modules") ? installed : builtIn, place);
}

} // namespace

void LanguageHints::learnFrom(std::string_view recordedName, std::string_view file)
{
    isGo = isGo || file.ends_with(".go") || recordedName == "runtime.main" || recordedName == "runtime.mcall"
        || recordedName.starts_with("runtime.goexit") || recordedName == "main.main" || recordedName.contains(".(*");
    isRust = isRust || file.ends_with(".rs") || recordedName.starts_with("std::rt::lang_start")
        || recordedName.contains("core::ops::function::") || recordedName.contains("{{closure}}")
        || isRustSymbol(recordedName);
}

std::string packageOf(std::string_view readableName, std::string_view file, LanguageHints hints)
{
    if (file.ends_with(".py") || file.starts_with("<frozen "))
        return pythonPackageOf(file);
    if (const std::string_view place = file.empty() ? readableName : file;
        place.contains("node_modules") || place.contains("node:")) {
        if (std::string package = npmPackageOf(place); !package.empty())
            return package;
    }
    if (file.ends_with(".rs") || (file.empty() && hints.isRust && readableName.contains("::")))
        return crateOf(readableName, file);
    const bool mayBeGo = file.empty() || file.ends_with(".s") || file == "<autogenerated>";
    if (file.ends_with(".go") || (hints.isGo && mayBeGo))
        return goPackageOf(readableName);
    return isScript(file) ? std::string() : javaPackageOf(readableName);
}

bool isScript(std::string_view file)
{
    constexpr auto endings = std::to_array<std::string_view>(
        {".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".php", ".pl", ".pm", ".lua", ".erl", ".ex", ".exs"});
    return file.starts_with("<frozen ") || file.starts_with("node:")
        || std::ranges::any_of(endings, [&](std::string_view ending) { return file.ends_with(ending); });
}

} // namespace emberglass
