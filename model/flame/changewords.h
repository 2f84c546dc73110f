#pragma once

#include "query/analyses/gate.h"

namespace emberglass {

/// Turns a name from a profile into what may be shown.
using NameWriter = QString (*)(std::string_view);

[[nodiscard]] QString plainName(std::string_view name);

/// "main.check (was main.validate)"
[[nodiscard]] QString nameOfPlace(const Result& comparison, const Place& place, NameWriter write = plainName);
/// "regexp.MustCompile and 2 more". Empty if the change is in the function itself.
[[nodiscard]] QString calleesOfPlace(const Result& comparison, const Place& place, NameWriter write = plainName);
/// "main.validate +390 ms, in regexp.MustCompile"
[[nodiscard]] QString describePlace(const Result& comparison, const Place& place);

/// What stands in place of a list with no clear change.
[[nodiscard]] QString describeNoChange(const ChangeReport& changes);

/// A sentence for each reason to fail, or one on having too few samples. None if it simply passed.
[[nodiscard]] QStringList describeVerdict(const Result& comparison, const GateVerdict& verdict);

} // namespace emberglass
