#include "profile/demangle.h"

#include <re2/re2.h>

#include <algorithm>
#include <optional>

#define HAVE_DECL_BASENAME 1 // Else libiberty declares it, unlike the C library.
#include <libiberty/demangle.h>

namespace emberglass {
namespace {

using Demangler = int (*)(const char*, int, demangle_callbackref, void*);

/// Back references let a short symbol stand for a text that doubles with each.
struct TooLong : std::exception { };

std::optional<std::string> demangledBy(Demangler demangler, const std::string& symbol)
{
    const auto append = [](const char* part, size_t size, void* target) {
        constexpr size_t longest = 1 << 16;
        if (static_cast<std::string*>(target)->append(part, size).size() > longest)
            throw TooLong();
    };
    try {
        if (std::string text; demangler(symbol.c_str(), DMGL_PARAMS | DMGL_ANSI, append, &text))
            return text;
    } catch (const TooLong&) {
        return {};
    }
    return {};
}

/// Where `::h` and 16 hex digits end the name.
size_t rustHashStart(std::string_view name)
{
    constexpr size_t length = 19;
    const bool hasHash = name.size() > length && name.substr(name.size() - length).starts_with("::h")
        && name.find_first_not_of("0123456789abcdef", name.size() - length + 3) == std::string_view::npos;
    return hasHash ? name.size() - length : std::string_view::npos;
}

bool hasRustEscapes(std::string_view name)
{
    return name.contains('$') && (name.contains("$LT$") || name.contains("$u7b$"));
}

/// A C++ demangler splits an old Rust symbol into its parts, and leaves their escapes. This joins them up again.
std::string asOldRustSymbol(std::string_view path)
{
    std::string symbol = "_ZN";
    for (size_t start = 0; start < path.size();) {
        const size_t end = std::min(path.find("::", start), path.size());
        symbol.append(std::to_string(end - start)).append(path.substr(start, end - start));
        start = end + 2;
    }
    return symbol + "17h0123456789abcdefE";
}

} // namespace

std::string demangled(std::string_view name)
{
    if (name.starts_with("_Z") || name.starts_with("__Z") || name.starts_with("_R")) {
        const size_t version = std::min(name.find('@'), name.size()); // As in `@plt`.
        const std::string symbol(name.substr(0, version).substr(name.starts_with("__")));
        for (const Demangler demangler : {rust_demangle_callback, cplus_demangle_v3_callback}) {
            if (std::optional<std::string> text = demangledBy(demangler, symbol))
                return text->append(name.substr(version));
        }
    }
    const std::string_view path = name.substr(0, rustHashStart(name));
    return (hasRustEscapes(path) ? demangledBy(rust_demangle_callback, asOldRustSymbol(path)) : std::nullopt)
        .value_or(std::string(path));
}

bool isRustSymbol(std::string_view name)
{
    static const RE2 mangled(R"(_?_ZN.*17h[0-9a-f]{16}E(\..*)?|_R[CMXYNI]\w*Cs?\w*(\..*)?)");
    return rustHashStart(name) != std::string_view::npos || hasRustEscapes(name)
        || (name.starts_with('_') && RE2::FullMatch({name.data(), name.size()}, mangled));
}

} // namespace emberglass
