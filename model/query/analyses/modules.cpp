#include "query/analyses/modules.h"

namespace emberglass {
namespace {

class ModuleList {
public:
    explicit ModuleList(const Result& result)
        : m_comparesRuns(result.events().profile != result.sides.back()->profile)
    {
        for (MappingId id = 1; id < result.profile().code.mappings.size(); ++id) {
            if (result.profile().code.mappings[id].fileName != 0)
                modules[ofBinary(result.profile(), id)].mappings.push_back(id);
        }
    }

    uint32_t of(const FrameRef& frameRef)
    {
        const bool isBinary = frameRef.mapping().fileName != 0;
        const std::array<uint64_t, 3> key
            = {uintptr_t(frameRef.profile), frameRef.mappingId(), isBinary ? FunctionId(0) : frameRef.frame->function};
        return cached(m_known, key, [&] {
            if (isBinary)
                return ofBinary(*frameRef.profile, frameRef.mappingId());
            const std::string name = frameRef.code().mappingName(frameRef.location, *frameRef.frame);
            return named(name, name, *frameRef.profile);
        });
    }

    std::vector<Module> modules;

private:
    /// From one run to the next, a binary's folder and build id may differ.
    uint32_t ofBinary(const Profile& profile, MappingId id)
    {
        const Mapping& mapping = profile.code.mappings[id];
        const std::string path(profile.code.strings[mapping.fileName]);
        const std::string name(baseName(path));
        return named(m_comparesRuns ? name : (path + '\n').append(profile.code.strings[mapping.buildId]), name,
                     profile);
    }

    uint32_t named(const std::string& identity, const std::string& name, const Profile& profile)
    {
        return cached(m_positions, identity, [&] {
            modules.push_back({name, &profile});
            return uint32_t(modules.size() - 1);
        });
    }

    bool m_comparesRuns;
    HashMap<std::string, uint32_t> m_positions;
    HashMap<std::array<uint64_t, 3>, uint32_t> m_known;
};

void addFunctions(ModuleList& list, const Result& result, const std::stop_token& stop)
{
    const bool labelsAreFunctions = result.view.shape.hasBoxPerFrame();
    Labels ownNames;
    std::vector<std::pair<uint32_t, std::string>> functions;
    HashMap<std::array<uint32_t, 2>, uint32_t> keys;
    const auto keyOf = [&](const FrameRef& frameRef) {
        const uint32_t module = list.of(frameRef);
        const std::string own = labelsAreFunctions ? std::string() : frameRef.functionName(result);
        return cached(keys, std::array{module, labelsAreFunctions ? frameRef.label : ownNames.add({own})}, [&] {
            functions.emplace_back(module, labelsAreFunctions ? (*result.shaped->labels())[frameRef.label].name : own);
            return uint32_t(functions.size() - 1);
        });
    };
    const std::vector<Totals> totals = sumFramesBy(result, {}, keyOf, stop);
    for (size_t key = 0; key < totals.size(); ++key) {
        if (totals[key].isUsed)
            list.modules[functions[key].first].functions.push_back({std::move(functions[key].second), totals[key]});
    }
}

} // namespace

std::vector<Module> modulesOf(const Result& result, const std::stop_token& stop)
{
    ModuleList list(result);
    const std::vector<Totals> totals
        = sumFramesBy(result, {}, [&](const FrameRef& frameRef) { return list.of(frameRef); }, stop);
    for (size_t key = 0; key < totals.size(); ++key)
        list.modules[key].weights = totals[key];
    const std::vector<Totals> unnamed = sumFramesBy(
        result, {},
        [&](const FrameRef& frameRef) { return frameRef.code().hasName(*frameRef.frame) ? noKey : list.of(frameRef); },
        stop);
    for (size_t key = 0; key < unnamed.size(); ++key)
        list.modules[key].unnamed = unnamed[key].total;
    addFunctions(list, result, stop);
    std::erase_if(list.modules, [](const Module& module) { return !module.weights.isUsed && module.mappings.empty(); });
    return std::move(list.modules);
}

} // namespace emberglass
