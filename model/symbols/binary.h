#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace emberglass {

/// A part of a binary that gets loaded into memory.
struct Segment {
    uint64_t address = 0;
    uint64_t size = 0;
    uint64_t fileOffset = 0;
    uint64_t alignment = 0;
    bool isCode = false;
};

/// What the headers of a binary or a debug file say.
struct BinaryInfo {
    QString path;
    std::string buildId = {}; ///< GNU's, in lower-case hex.
    std::vector<Segment> segments = {};
    bool isFixed = false; ///< Runs at its link-time addresses.
    bool hasCode = false; ///< A split debug file has none, and its segments' file offsets mean nothing.
    bool hasDwarf = false;
    bool hasSymbolTable = false; ///< More than the exported names.
    QString debugLink = {}; ///< The name of its split debug file.
    uint32_t debugLinkChecksum = 0;
};

struct SymbolFrame {
    std::string systemName;
    std::string file = {};
    uint32_t line = 0;
    uint32_t column = 0;
    uint32_t startLine = 0;
};

class SymbolReader {
public:
    virtual ~SymbolReader() = default;
    /// The frames at a link-time address, the outermost first. Empty if the address is in no known function.
    [[nodiscard]] virtual std::vector<SymbolFrame> framesAt(uint64_t address) = 0;
};

/// False in a build without libdw, where the two functions below find nothing.
[[nodiscard]] bool canReadBinaries();
[[nodiscard]] std::optional<BinaryInfo> inspectBinary(const QString& path);
[[nodiscard]] std::unique_ptr<SymbolReader> openSymbols(const QString& path);

} // namespace emberglass
