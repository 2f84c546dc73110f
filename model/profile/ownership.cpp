#include "profile/ownership.h"

#include "base/pattern.h"
#include "profile/packages.h"

namespace emberglass {
namespace {

/// The signs of one kind of ownership.
struct Signs {
    Pattern name;
    Pattern file;
    Pattern binary;

    [[nodiscard]] bool fit(std::string_view ownName, std::string_view ownFile, std::string_view ownBinary) const
    {
        return name.matches(ownName) || file.matches(ownFile) || binary.matches(ownBinary);
    }
};

const Signs& signsOfRuntime()
{
    static const Signs signs = {
        Pattern(
            // Java, Kotlin, Scala and .NET
            R"(^L?(java|javax|jdk|sun|kotlin|scala)[./]|^(\S+!)?(System|Microsoft)\.|^(itable|vtable) |^Interpreter$)"
            // Go
            R"(|^(archive|bufio|bytes|cmp|compress|container|context|crypto|database|encoding|errors|fmt|hash|html|image)"
            R"(|internal|iter|log|maps|math|mime|os|path|reflect|regexp|runtime|slices|sort|strconv|strings|sync)"
            R"(|syscall|testing|text|time|unicode|unique|vendor)(/[\w./-]+)?\.[\w(])"
            // Go's io and net, unlike Java's packages that start so
            R"(|^(io|net)(/[a-z\d/]+)?\.([A-Z(]|\w+(\.\w+|\.func.*)?$))"
            // Go's assembly routines that have no package
            R"(|^(gcWriteBarrier\w*|gogo|(aeshash|cmp|count|index|indexbyte|memeq)body)$)"
            // C++ and Rust, also after a return type
            R"(|^([\w:]+[*&]* )?[<&]*(mut )?(std|core|alloc|hashbrown|__gnu_cxx)::|^operator (new|delete))"
            // C, and what profilers write for frames that they could not name
            R"(|^(__\w*[^_ ]( |$|\()|_start$|_int_|_dl_|_IO_|pthread_|start_thread$|clone3?$|_?Py[A-Z_])|_\[k\]$)"
            R"(|^(malloc|calloc|realloc|c?free|mem(cpy|move|set|cmp|chr)|str(len|n?cmp|cpy|chr)|qsort|syscall)(_hook)?$)"
            R"(|^\[.*\]$|^0x[0-9a-f]+$)"),
        Pattern(
            R"(/lib(64)?/(python[\d.]+t?|ruby/[\d.]+)/|\\Lib\\|^<frozen |^node:|^/rustc/|/include/c\+\+/|^/usr/include/)"
            R"(|(^|/src/)(runtime|internal|crypto|hash|math)/[\w/]+\.s$)"),
        Pattern(R"(^\[|(^|/)(ld-[\w.-]+|lib(c|m|dl|rt|pthread|stdc\+\+|c\+\+|gcc_s|jvm|java|nio|net|jli|coreclr|ruby))"
                R"([-.][\d.]*so[\d.]*|(lib)?python[\d.]*(so[\d.]*)?|node|ruby|vmlinux)$)")};
    return signs;
}

/// A Java frame does not tell which jar it came from, so the most common libraries are known by their packages.
const Signs& signsOfLibrary()
{
    static const Signs signs = {
        Pattern(
            R"(^L?(com[./](sun|google|fasterxml|zaxxer|mysql|mongodb|squareup|amazonaws)|ch[./]qos|software[./]amazon)"
            R"(|org[./](apache|springframework|eclipse|hibernate|jboss|slf4j|postgresql|junit|glassfish|codehaus))"
            R"(|io[./](netty|grpc|micrometer|opentelemetry|quarkus|undertow|vertx|reactivex|lettuce))"
            R"(|jakarta|kotlinx|reactor|akka|okhttp3|okio|clojure|groovy)[./])"
            R"(|^(golang\.org/x|google\.golang\.org|go\.uber\.org|go\.opentelemetry\.io|gopkg\.in)/)"
            R"(|^<?(boost|absl|tokio|serde\w*|hyper|rayon\w*|regex\w*|futures\w*)::)"),
        Pattern(R"((site|dist)-packages[/\\]|node_modules[/\\]|/pkg/mod/|@v\d+\.\d+|(^|/)(vendor|third_party|gems)/)"
                R"(|/\.cargo/(registry|git)/)"),
        Pattern(R"(^(/usr(/local)?)?/lib(32|64)?/.*\.so|(site|dist)-packages/|node_modules/)")};
    return signs;
}

} // namespace

Ownership ownershipOf(const CodeTables& code, LocationId location, const Frame& frame)
{
    if (!code.hasName(frame) || frame.kind == FrameKind::Kernel || frame.hidden)
        return Ownership::Runtime;
    const std::string_view name = code.strings[code.readables[frame.function].name];
    const std::string_view file = code.strings[code.functions[frame.function].file];
    // A script's frame may lie in the mapping of its interpreter, and its functions may have any name.
    const std::string_view binary
        = isScript(file) ? "" : code.strings[code.mappings[code.locations[location].mapping].fileName];
    const std::string_view telltale = isScript(file) ? "" : name;
    if (signsOfLibrary().file.matches(file)) // Python's installed packages lie inside its own library's folder.
        return Ownership::Library;
    if (signsOfRuntime().fit(telltale, file, binary))
        return Ownership::Runtime;
    return signsOfLibrary().fit(telltale, file, binary) ? Ownership::Library : Ownership::Own;
}

} // namespace emberglass
