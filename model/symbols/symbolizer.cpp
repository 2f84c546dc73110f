#include "symbols/symbolizer.h"

#include "base/error.h"
#include "profile/codeinterner.h"
#include "profile/demangle.h"
#include "symbols/addresses.h"
#include "symbols/binaryfinder.h"

#include <QDir>

namespace emberglass {
namespace {

bool isBareAddress(const CodeTables& code, LocationId id)
{
    const std::span<const Frame> frames = code.framesAt(id);
    return (code.locations[id].address != 0 || code.locations[id].mapping != 0)
        && std::ranges::none_of(frames, [&](const Frame& frame) { return code.hasName(frame); });
}

using LocationsByMapping = std::map<MappingId, std::vector<LocationId>>;

/// Grouped by binary, since each process that loaded one has a mapping of its own.
std::map<BinaryIdentity, LocationsByMapping> locationsToName(const CodeTables& code)
{
    LocationsByMapping unnamed;
    for (LocationId id = 1; id < code.locations.size(); ++id) {
        const FrameKind kind = code.framesAt(id).front().kind;
        const bool isMachineCode = kind != FrameKind::Interpreted && kind != FrameKind::Compiled;
        if (code.locations[id].mapping != 0 && isMachineCode && isBareAddress(code, id))
            unnamed[code.locations[id].mapping].push_back(id);
    }
    std::map<BinaryIdentity, LocationsByMapping> byBinary;
    for (auto& [mapping, locations] : unnamed)
        byBinary[BinaryIdentity::of(code.mappings[mapping], code.strings)][mapping] = std::move(locations);
    return byBinary;
}

/// Writes the frames that were found into a copy of a profile's code.
class FrameNamer {
public:
    explicit FrameNamer(const CodeTables& code)
        : m_code(code)
        , m_interner(code)
    {
    }

    void name(LocationId id, const std::vector<SymbolFrame>& found)
    {
        const Frame& bare = m_code.framesAt(id).front();
        const FrameKind outermostKind = bare.kind == FrameKind::Unknown ? FrameKind::Native : bare.kind;
        std::vector<Frame> frames;
        frames.reserve(found.size());
        for (const SymbolFrame& symbol : found) {
            frames.push_back({.function = function(symbol),
                              .line = symbol.line,
                              .column = symbol.column,
                              .kind = frames.empty() ? outermostKind : FrameKind::Inlined,
                              .hidden = bare.hidden});
        }
        m_interner.setFrames(id, frames);
    }

    [[nodiscard]] CodeTables takeCode() { return m_interner.publishCode(); }

private:
    FunctionId function(const SymbolFrame& symbol)
    {
        const auto readableName = [&] { return m_interner.string(demangled(symbol.systemName)); };
        const auto cleanPath = [&] { return m_interner.string(QDir::cleanPath(toQString(symbol.file)).toStdString()); };
        const Function named = {.name = cached(m_readableNames, symbol.systemName, readableName),
                                .systemName = m_interner.string(symbol.systemName),
                                .file = cached(m_cleanPaths, symbol.file, cleanPath),
                                .startLine = symbol.startLine};
        return m_interner.function(named);
    }

    const CodeTables& m_code;
    CodeInterner m_interner;
    HashMap<std::string, StringId> m_readableNames;
    HashMap<std::string, StringId> m_cleanPaths;
};

std::vector<uint64_t> addressesOf(const CodeTables& code, const std::vector<LocationId>& locations)
{
    std::vector<uint64_t> addresses(locations.size());
    std::ranges::transform(locations, addresses.begin(), [&](LocationId id) { return code.locations[id].address; });
    return addresses;
}

/// Nothing if no location got a name.
std::optional<CodeTables> withNames(const CodeTables& code, BinaryFinder& finder, const std::stop_token& stop)
{
    std::optional<FrameNamer> namer;
    for (const auto& [identity, mappings] : locationsToName(code)) {
        const BinaryMatch match = finder.find(identity);
        if (!match.symbols)
            continue;
        const std::unique_ptr<SymbolReader> symbols = openSymbols(match.symbols->path);
        // Only the eBPF profiler writes a hash, early on in the build id's place.
        const bool isFromEbpf
            = !identity.hash.empty() || (identity.hasId() && identity.buildId != match.layout->buildId);
        for (const auto& [mapping, locations] : mappings) {
            const auto addresses
                = toLinkAddresses(addressesOf(code, locations), code.mappings[mapping], *match.layout, isFromEbpf);
            for (size_t index = 0; index < locations.size(); ++index) {
                throwIfStopped(stop);
                const auto found = addresses[index] ? symbols->framesAt(*addresses[index]) : std::vector<SymbolFrame>();
                if (!found.empty())
                    (namer ? *namer : namer.emplace(code)).name(locations[index], found);
            }
        }
    }
    return namer ? std::optional(namer->takeCode()) : std::nullopt;
}

} // namespace

ProfilePtr symbolize(const ProfilePtr& profile, const SymbolSources& sources, std::stop_token stop)
{
    if (sources.paths.isEmpty() && sources.chosenFiles.isEmpty())
        return profile;
    Notices notices;
    std::optional<CodeTables> code;
    if (canReadBinaries()) {
        BinaryFinder finder(sources, notices, stop);
        code = withNames(profile->code, finder, stop);
    } else if (countUnnamedLocations(*profile) > 0) {
        notices.add(Tr::tr("This copy of Emberglass was built without libdw, so it cannot read symbols."));
    }

    std::vector<Notice> allNotices = profile->notices;
    for (const Notice& notice : notices.all()) {
        if (std::ranges::find(allNotices, notice.text, &Notice::text) == allNotices.end())
            allNotices.push_back(notice);
    }
    if (!code && allNotices.size() == profile->notices.size())
        return profile;
    auto result = std::make_shared<Profile>(*profile);
    result->notices = std::move(allNotices);
    if (code)
        result->code = std::move(*code);
    return result;
}

size_t countUnnamedLocations(const Profile& profile)
{
    size_t count = 0;
    for (LocationId id = 1; id < profile.code.locations.size(); ++id)
        count += isBareAddress(profile.code, id);
    return count;
}

} // namespace emberglass
