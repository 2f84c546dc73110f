#pragma once

#include "query/analyses/framesums.h"

namespace emberglass {

struct ModuleFunction {
    std::string name;
    Totals weights;
};

/// A binary or, where there are no mappings, what stands in for one.
struct Module {
    std::string name; ///< As `CodeTables::mappingName` has it. Empty for the frames that belong to none.
    const Profile* profile = nullptr;
    std::vector<MappingId> mappings = {}; ///< One for each place where it was loaded.
    Totals weights = {};
    Weights unnamed = {}; ///< The stacks with a frame in it that has no name.
    std::vector<ModuleFunction> functions = {};
};

/// All that have weight in the view, and the other binaries of the selection's profile.
[[nodiscard]] std::vector<Module> modulesOf(const Result& result, const std::stop_token& stop = {});

} // namespace emberglass
