#pragma once

#include "export/functionreport.h"

namespace emberglass {

/// The part of a report that says what changed, as text or Markdown.
[[nodiscard]] QString changesForPeople(const Result& comparison, const ChangeReport& changes,
                                       const ReportOptions& options);

/// The same as members of a JSON object, each with a comma after it, and the verdict if there is one.
[[nodiscard]] QString changesAsJson(const Result& comparison, const ChangeReport& changes,
                                    const ReportOptions& options);

} // namespace emberglass
