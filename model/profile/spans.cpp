#include "profile/spans.h"

#include "base/hashing.h"

namespace emberglass {

std::vector<Stretch> innermostStretches(std::vector<Stretch> spans)
{
    const auto outerFirst = [](const Stretch& span) { return std::tuple(span.start, -Int128(span.end), span.item); };
    if (!std::ranges::is_sorted(spans, {}, outerFirst))
        std::ranges::sort(spans, {}, outerFirst);
    std::vector<Stretch> flat;
    flat.reserve(spans.size());
    std::vector<Stretch> open;
    int64_t now = noTime;
    const auto advanceTo = [&](int64_t time) {
        while (!open.empty() && now < time) {
            if (const int64_t end = std::min(open.back().end, time); end > now)
                flat.push_back({std::exchange(now, end), end, open.back().item});
            if (open.back().end <= now)
                open.pop_back();
        }
        now = time;
    };
    for (const Stretch& span : spans) {
        advanceTo(span.start);
        open.push_back(span);
    }
    advanceTo(std::numeric_limits<int64_t>::max());
    return flat;
}

ThreadKeys::ThreadKeys(const EventType& type)
{
    for (const AttributeRole role : {AttributeRole::Thread, AttributeRole::ThreadId}) {
        for (size_t column = 0; column < type.attributes.size(); ++column) {
            if (type.attributes[column].role != role)
                continue;
            m_names.emplace_back(column, type.attributes[column]);
            if (role == AttributeRole::ThreadId)
                m_columns.push_back(column);
        }
    }
    if (m_columns.empty() && !m_names.empty())
        m_columns.push_back(m_names[0].first);
}

std::optional<uint64_t> ThreadKeys::at(const EventBlock& block, size_t row) const
{
    uint64_t key = block.process;
    bool isKnown = false;
    for (const size_t column : m_columns) {
        const std::optional<Cell> id = block.column(column).at(row);
        key = mixed(key + 1, uint64_t(id.value_or(0)));
        isKnown |= id.has_value();
    }
    return isKnown ? std::optional(key) : std::nullopt;
}

std::string ThreadKeys::nameAt(const EventBlock& block, size_t row, const TextTable& strings) const
{
    for (const auto& [column, attribute] : m_names) {
        const std::optional<Cell> cell = block.column(column).at(row);
        if (cell && (*cell != 0 || attribute.kind != ValueKind::Text))
            return attribute.toText(*cell, strings);
    }
    return {};
}

} // namespace emberglass
