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
    const uint64_t hash = ByteHash()(label.name);
    if (const uint32_t* known
        = m_numbers.find(hash, [&](uint32_t number) { return m_labels[number].name == label.name; })) {
        // Threads intern locations in any order, and that must not show in a colour.
        Label& kept = m_labels[*known];
        kept.module = std::max(kept.module, label.module);
        kept.kind = commonKind(kept.kind, label.kind);
        return *known;
    }
    label.name = stored(label.name);
    m_numbers.insert(hash, uint32_t(m_labels.size()));
    m_labels.push_back(label);
    return uint32_t(m_labels.size() - 1);
}

std::vector<LabelId> Labels::sort()
{
    Buffer<std::pair<std::string_view, uint32_t>> order(m_labels.size());
    for (uint32_t number = 0; number < order.size(); ++number)
        order[number] = {m_labels[number].name, number};
    // A merge sort is quick on names that come in runs.
    std::ranges::stable_sort(order, {}, [](const auto& entry) { return entry.first; });
    std::vector<LabelId> ids(order.size());
    Buffer<Label> sorted;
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
