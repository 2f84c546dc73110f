#include "formats/common/framepruner.h"

#include "base/tr.h"

#include <re2/re2.h>

namespace emberglass {
namespace {

/// A function's name as drop_frames and keep_frames see it: without its arguments.
std::string_view nameForPruning(std::string_view name)
{
    if (name.starts_with('.'))
        name.remove_prefix(1);
    for (size_t open = name.find('('); open != std::string_view::npos; open = name.find('(', open + 1)) {
        const bool isCallOperator = name.substr(0, open).ends_with("operator") && name.substr(open).starts_with("()");
        if (!isCallOperator && !name.substr(open).starts_with("(anonymous namespace)"))
            return name.substr(0, open);
    }
    return name;
}

} // namespace

FramePruner::FramePruner(std::string_view drop, std::string_view keep, Notices& notices)
    : m_drop(drop.empty() ? nullptr : std::make_shared<const RE2>(std::string(drop), RE2::Quiet))
    , m_keep(keep.empty() ? nullptr : std::make_shared<const RE2>(std::string(keep), RE2::Quiet))
{
    if ((m_drop && !m_drop->ok()) || (m_keep && !m_keep->ok())) {
        notices.add(Tr::tr("Its drop_frames or keep_frames is no valid expression, so no frame was dropped."));
        m_drop.reset();
    }
}

void FramePruner::add(FunctionId id, std::string_view name)
{
    if (!m_drop || name.empty())
        return;
    const std::string bare(nameForPruning(name));
    if (RE2::FullMatch(bare, *m_drop) && (!m_keep || !RE2::FullMatch(bare, *m_keep)))
        m_dropped.insert(id);
}

FramePruner::Cut FramePruner::prune(std::vector<Frame>& frames) const
{
    const auto dropped
        = std::ranges::find_if(frames, [&](const Frame& frame) { return m_dropped.contains(frame.function); });
    if (dropped == frames.end())
        return Cut::None;
    if (dropped == frames.begin())
        return Cut::ItselfAndCallees;
    frames.erase(dropped, frames.end());
    return Cut::Callees;
}

} // namespace emberglass
