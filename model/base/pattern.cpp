#include "base/pattern.h"

#include "base/error.h"

#include <re2/re2.h>

namespace emberglass {

Pattern::Pattern(const std::string& source)
    : m_regex(std::make_shared<const RE2>(source, RE2::Quiet))
{
    if (!m_regex->ok())
        throw UsageError(Tr::tr("The regular expression is not valid: %1").arg(toQString(m_regex->error())));
}

bool Pattern::matches(std::string_view text) const
{
    return RE2::PartialMatch({text.data(), text.size()}, *m_regex);
}

} // namespace emberglass
