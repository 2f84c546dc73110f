#include "symbols/binary.h"

#include "symbols/symbolizer.h"

#include <QFile>
#include <QFileInfo>

#ifdef HAVE_LIBDW
#include "base/hashing.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <elfutils/libdwelf.h>
#include <gelf.h>

#include <algorithm>
#endif

namespace emberglass {

bool isBinaryFile(const QString& path)
{
    QFile file(path);
    // Files under /proc claim to be empty, and reading some of them never ends.
    const QFileInfo status(path);
    return status.isFile() && status.size() > 0 && file.open(QIODevice::ReadOnly) && file.read(4) == "\177ELF";
}

#ifdef HAVE_LIBDW

// This uses libdw directly: libdwfl, the layer above it, may ask debuginfod servers for what it lacks.
namespace {

class ElfFile {
public:
    explicit ElfFile(const QString& path)
        : m_file(path)
    {
        static const bool isReady = elf_version(EV_CURRENT) != EV_NONE;
        if (isReady && isBinaryFile(path) && m_file.open(QIODevice::ReadOnly))
            m_elf.reset(elf_begin(m_file.handle(), ELF_C_READ_MMAP_PRIVATE, nullptr));
    }

    /// May be null, which libelf's functions take as a failure of their own.
    [[nodiscard]] Elf* get() const { return m_elf.get(); }

    template <typename Visit>
    void forEachSection(Visit visit) const
    {
        GElf_Shdr header;
        for (Elf_Scn* section = nullptr; (section = elf_nextscn(get(), section));) {
            if (gelf_getshdr(section, &header))
                visit(section, header);
        }
    }

private:
    QFile m_file;
    std::unique_ptr<Elf, int (*)(Elf*)> m_elf = {nullptr, elf_end};
};

template <typename Item>
class AddressIndex {
public:
    /// Of ranges with one start, the last to be added wins.
    void add(uint64_t start, uint64_t limit, const Item& item)
    {
        // Linkers leave the ranges of the functions that they discard at 0.
        if (start != 0 && start < limit)
            m_ranges.push_back({start, limit, item});
    }
    void addRangesOf(Dwarf_Die& entry, const Item& item)
    {
        Dwarf_Addr base = 0;
        Dwarf_Addr start = 0;
        Dwarf_Addr limit = 0;
        for (ptrdiff_t next = 0; (next = dwarf_ranges(&entry, next, &base, &start, &limit)) > 0;)
            add(start, limit, item);
    }
    void sort() { std::ranges::stable_sort(m_ranges, {}, &Range::start); }
    [[nodiscard]] Item* find(uint64_t address)
    {
        const auto after = std::ranges::upper_bound(m_ranges, address, {}, &Range::start);
        return after != m_ranges.begin() && address < after[-1].limit ? &after[-1].item : nullptr;
    }

private:
    struct Range {
        uint64_t start;
        uint64_t limit;
        Item item;
    };
    std::vector<Range> m_ranges;
};

template <typename Visit>
void forEachChildEntry(Dwarf_Die parent, Visit visit)
{
    Dwarf_Die child;
    for (int status = dwarf_child(&parent, &child); status == 0; status = dwarf_siblingof(&child, &child))
        visit(child);
}

uint32_t dwarfNumber(Dwarf_Die& entry, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    return dwarf_formudata(dwarf_attr_integrate(&entry, name, &attribute), &number) == 0 ? uint32_t(number) : 0;
}

std::string dwarfText(Dwarf_Die& entry, unsigned name)
{
    Dwarf_Attribute attribute;
    const char* text = dwarf_formstring(dwarf_attr_integrate(&entry, name, &attribute));
    return text ? text : "";
}

std::string dwarfFunctionName(Dwarf_Die& function)
{
    // Only a mangled name says more than the plain one. Those of C are internal aliases, such as `__GI_getpid`.
    for (const unsigned attribute : {DW_AT_linkage_name, DW_AT_MIPS_linkage_name}) {
        if (std::string name = dwarfText(function, attribute); name.starts_with("_Z"))
            return name;
    }
    return dwarfText(function, DW_AT_name);
}

/// `function`, and then the calls inlined into it that hold `address`.
std::vector<Dwarf_Die> inlinedCallsAt(Dwarf_Die function, uint64_t address)
{
    std::vector<Dwarf_Die> calls = {function};
    for (std::optional<Dwarf_Die> scope = function; scope;) {
        forEachChildEntry(*std::exchange(scope, {}), [&](Dwarf_Die& child) {
            if (scope || dwarf_tag(&child) == DW_TAG_subprogram || dwarf_haspc(&child, address) != 1)
                return;
            scope = child;
            if (dwarf_tag(&child) == DW_TAG_inlined_subroutine)
                calls.push_back(child);
        });
    }
    return calls;
}

class ElfSymbolReader : public SymbolReader {
public:
    explicit ElfSymbolReader(const QString& path)
        : m_file(path)
        , m_dwarf(m_file.get() ? dwarf_begin_elf(m_file.get(), DWARF_C_READ, nullptr) : nullptr, dwarf_end)
    {
        indexSymbols();
        indexUnits();
    }

    std::vector<SymbolFrame> framesAt(uint64_t address) override
    {
        Unit* unit = m_units.find(address);
        std::vector<SymbolFrame> frames = unit ? describe(*unit, address) : std::vector<SymbolFrame>(1);
        std::string& outermost = frames.front().systemName;
        // DWARF gives only the bare name of a C++ function that is local to its file.
        if (const std::string_view* symbol = m_symbols.find(address)) {
            if (outermost.empty() || (!outermost.starts_with("_Z") && symbol->starts_with("_Z")))
                outermost = *symbol;
        }
        std::erase_if(frames, [](const SymbolFrame& frame) { return frame.systemName.empty(); });
        return frames;
    }

private:
    struct Unit {
        Dwarf_Die root;
        Dwarf_CU* handle;
    };

    void indexSymbols()
    {
        // Of a function's aliases, the exported one is the name that people know.
        for (const bool wantsLocal : {true, false}) {
            m_file.forEachSection([&](Elf_Scn* section, const GElf_Shdr& header) {
                if (header.sh_type == SHT_SYMTAB || header.sh_type == SHT_DYNSYM)
                    addSymbols(elf_getdata(section, nullptr), header.sh_link, wantsLocal);
            });
        }
        m_symbols.sort();
    }

    void addSymbols(Elf_Data* table, size_t namesSection, bool wantsLocal)
    {
        GElf_Ehdr header;
        const bool marksThumbCode = gelf_getehdr(m_file.get(), &header) && header.e_machine == EM_ARM;
        GElf_Sym symbol;
        for (int index = 0; gelf_getsym(table, index, &symbol); ++index) {
            const int type = GELF_ST_TYPE(symbol.st_info);
            if ((type != STT_FUNC && type != STT_GNU_IFUNC) || symbol.st_shndx == SHN_UNDEF
                || (GELF_ST_BIND(symbol.st_info) == STB_LOCAL) != wantsLocal)
                continue;
            const uint64_t start = symbol.st_value & ~uint64_t(marksThumbCode);
            if (const char* text = elf_strptr(m_file.get(), namesSection, symbol.st_name)) {
                const std::string_view versioned = text;
                m_symbols.add(start, start + symbol.st_size, versioned.substr(0, versioned.find('@')));
            }
        }
    }

    /// Asks each unit for its ranges, since Clang writes no .debug_aranges.
    void indexUnits()
    {
        Unit unit = {};
        while (dwarf_get_units(m_dwarf.get(), unit.handle, &unit.handle, nullptr, nullptr, &unit.root, nullptr) == 0) {
            if (unit.root.addr)
                m_units.addRangesOf(unit.root, unit);
        }
        m_units.sort();
    }

    static AddressIndex<Dwarf_Die> indexFunctions(const Unit& unit)
    {
        uint8_t type = 0;
        Dwarf_Die split = {};
        dwarf_cu_info(unit.handle, nullptr, &type, nullptr, &split, nullptr, nullptr, nullptr);
        AddressIndex<Dwarf_Die> functions;
        std::vector<Dwarf_Die> pending = {type == DW_UT_skeleton && split.addr ? split : unit.root};
        while (!pending.empty()) {
            const Dwarf_Die parent = pending.back();
            pending.pop_back();
            forEachChildEntry(parent, [&](Dwarf_Die& child) {
                if (dwarf_tag(&child) == DW_TAG_subprogram)
                    functions.addRangesOf(child, child);
                if (dwarf_haschildren(&child) > 0 && dwarf_tag(&child) != DW_TAG_inlined_subroutine)
                    pending.push_back(child);
            });
        }
        functions.sort();
        return functions;
    }

    static std::string sourcePath(Unit& unit, const char* file)
    {
        if (!file)
            return {};
        const std::string folder = dwarfText(unit.root, DW_AT_comp_dir);
        return file[0] == '/' || !folder.starts_with('/') ? std::string(file) : folder + '/' + file;
    }

    /// At least one frame, which may have no name.
    std::vector<SymbolFrame> describe(Unit& unit, uint64_t address)
    {
        auto& functions = cached(m_functions, dwarf_dieoffset(&unit.root), [&] { return indexFunctions(unit); });
        const Dwarf_Die* function = functions.find(address);
        Dwarf_Files* files = nullptr;
        dwarf_getsrcfiles(&unit.root, &files, nullptr);

        std::vector<SymbolFrame> frames;
        for (Dwarf_Die& call : function ? inlinedCallsAt(*function, address) : std::vector<Dwarf_Die>()) {
            if (!frames.empty()) {
                SymbolFrame& caller = frames.back();
                const uint32_t file = dwarfNumber(call, DW_AT_call_file);
                caller.file = sourcePath(unit, dwarf_filesrc(files, file, nullptr, nullptr));
                caller.line = dwarfNumber(call, DW_AT_call_line);
                caller.column = dwarfNumber(call, DW_AT_call_column);
            }
            frames.push_back({.systemName = dwarfFunctionName(call), .startLine = dwarfNumber(call, DW_AT_decl_line)});
        }
        if (frames.empty())
            frames.emplace_back();
        if (Dwarf_Line* row = dwarf_getsrc_die(&unit.root, address)) {
            int line = 0;
            int column = 0;
            dwarf_lineno(row, &line);
            dwarf_linecol(row, &column);
            frames.back().file = sourcePath(unit, dwarf_linesrc(row, nullptr, nullptr));
            frames.back().line = uint32_t(line);
            frames.back().column = uint32_t(column);
        }
        return frames;
    }

    ElfFile m_file;
    std::unique_ptr<Dwarf, int (*)(Dwarf*)> m_dwarf;
    AddressIndex<std::string_view> m_symbols;
    AddressIndex<Unit> m_units;
    HashMap<Dwarf_Off, AddressIndex<Dwarf_Die>> m_functions;
};

std::vector<Segment> loadedSegments(Elf* elf)
{
    std::vector<Segment> segments;
    GElf_Phdr header;
    for (int index = 0; gelf_getphdr(elf, index, &header); ++index) {
        if (header.p_type == PT_LOAD)
            segments.push_back(
                {header.p_vaddr, header.p_memsz, header.p_offset, header.p_align, (header.p_flags & PF_X) != 0});
    }
    return segments;
}

} // namespace

bool canReadBinaries()
{
    return true;
}

std::optional<BinaryInfo> inspectBinary(const QString& path)
{
    const ElfFile file(path);
    GElf_Ehdr header;
    if (!gelf_getehdr(file.get(), &header) || (header.e_type != ET_EXEC && header.e_type != ET_DYN))
        return {};
    BinaryInfo info = {.path = path, .segments = loadedSegments(file.get()), .isFixed = header.e_type == ET_EXEC};

    const void* id = nullptr;
    if (const ssize_t size = dwelf_elf_gnu_build_id(file.get(), &id); size > 0)
        info.buildId = QByteArray(static_cast<const char*>(id), size).toHex().toStdString();
    if (const char* link = dwelf_elf_gnu_debuglink(file.get(), &info.debugLinkChecksum))
        info.debugLink = QFileInfo(QFile::decodeName(link)).fileName();

    size_t namesSection = 0;
    elf_getshdrstrndx(file.get(), &namesSection);
    file.forEachSection([&](Elf_Scn*, const GElf_Shdr& section) {
        const char* name = elf_strptr(file.get(), namesSection, section.sh_name);
        if (!name || section.sh_type == SHT_NOBITS)
            return;
        info.hasCode |= (section.sh_flags & SHF_EXECINSTR) != 0;
        info.hasDwarf |= std::string_view(name).ends_with("debug_info");
        info.hasSymbolTable |= section.sh_type == SHT_SYMTAB;
    });
    return info;
}

std::unique_ptr<SymbolReader> openSymbols(const QString& path)
{
    return std::make_unique<ElfSymbolReader>(path);
}

#else

bool canReadBinaries()
{
    return false;
}

std::optional<BinaryInfo> inspectBinary(const QString&)
{
    return {};
}

std::unique_ptr<SymbolReader> openSymbols(const QString&)
{
    return {};
}

#endif

} // namespace emberglass
