#include "query/labels.h"

namespace emberglass {
namespace {

/// A method that is interpreted in one place and compiled in another is just Java. One that is inlined in some places
/// is what it is in the others.
FrameKind commonKind(FrameKind first, FrameKind second)
{
    if (first == second || second == FrameKind::Inlined)
        return first;
    if (first == FrameKind::Inlined)
        return second;
    return std::min(first, second) >= FrameKind::Interpreted ? FrameKind::Managed : std::max(first, second);
}

} // namespace

std::string_view Labels::stored(std::string_view text)
{
    return {m_texts.store(text).data(), text.size()};
}

uint32_t Labels::add(Label label)
{
    const auto module = m_modules.find(label.module);
    label.module = module != m_modules.end() ? *module : *m_modules.insert(stored(label.module)).first;
    if (const auto known = m_numbers.find(label.name); known != m_numbers.end()) {
        // Threads intern locations in any order, and that must not show in a colour.
        Label& kept = m_labels[known->second];
        kept.module = std::max(kept.module, label.module);
        kept.kind = commonKind(kept.kind, label.kind);
        return known->second;
    }
    label.name = stored(label.name);
    m_labels.push_back(label);
    return m_numbers[label.name] = uint32_t(m_labels.size() - 1);
}

std::vector<LabelId> Labels::sort()
{
    std::vector<std::pair<std::string_view, uint32_t>> order(m_numbers.begin(), m_numbers.end());
    std::ranges::sort(order, {}, [](const auto& entry) { return entry.first; });
    std::vector<LabelId> ids(order.size());
    std::vector<Label> sorted;
    sorted.reserve(order.size());
    for (const auto& [name, number] : order) {
        ids[number] = LabelId(sorted.size());
        sorted.push_back(m_labels[number]);
    }
    m_labels = std::move(sorted);
    m_numbers = {};
    return ids;
}

std::optional<LabelId> Labels::find(std::string_view name) const
{
    const auto found = std::ranges::lower_bound(m_labels, name, {}, &Label::name);
    return found != m_labels.end() && found->name == name ? std::optional<LabelId>(found - m_labels.begin())
                                                          : std::nullopt;
}

} // namespace emberglass
