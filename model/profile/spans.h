#pragma once

#include "base/decimal.h"
#include "profile/events.h"

/// Events that last, and the threads that they last on.
namespace emberglass {

/// From `start` up to `end`, in ns. `item` is the caller's.
struct Stretch {
    int64_t start = 0;
    int64_t end = 0;
    uint64_t item = 0;
};

[[nodiscard]] inline int64_t endOfSpan(int64_t start, int64_t length)
{
    return saturated(Int128(start) + std::max<int64_t>(0, length));
}

/// How much of a span's weight lies from `from` up to `to`, if it is spread evenly. It is rounded so that the parts of
/// adjoining ranges add up to exactly the whole.
[[nodiscard]] inline int64_t partWithin(int64_t weight, int64_t start, int64_t length, int64_t from, int64_t to)
{
    if (length <= 0 || (start >= from && Int128(start) + length <= to))
        return weight;
    const auto upTo
        = [&](int64_t time) { return weight * std::clamp<Int128>(Int128(time) - start, 0, length) / length; };
    return from < to ? int64_t(upTo(to) - upTo(from)) : 0;
}

/// Gives each moment to the span that started last, of those around it. The result is in order, with no overlap:
///
///     aaaaaaaaaa
///        bbb      ─►  aaabbbaaaa
[[nodiscard]] std::vector<Stretch> innermostStretches(std::vector<Stretch> spans);

/// Gives each thread a number that is the same in every type: from its ids or, where a file has none, its name.
class ThreadKeys {
public:
    explicit ThreadKeys(const EventType& type);

    /// False if the type knows no threads.
    explicit operator bool() const { return !m_columns.empty(); }
    /// Nothing for an event that names no thread.
    [[nodiscard]] std::optional<uint64_t> at(const EventBlock& block, size_t row) const;
    /// Its name, or else its id.
    [[nodiscard]] std::string nameAt(const EventBlock& block, size_t row, const TextTable& strings) const;

private:
    std::vector<size_t> m_columns;
    std::vector<std::pair<size_t, Attribute>> m_names;
};

} // namespace emberglass
