#pragma once

#include <concepts>
#include <cstdint>

namespace emberglass {

/// A position in one kind of table, which `Tag` names. It reads as a number, but only a constant becomes an id by
/// itself: an id of another table, a count or a row does not compile where this one is wanted.
template <typename Tag>
class Id {
public:
    /// Unset, as an integer would be, so that large arrays of ids cost nothing to make.
    Id() = default;
    consteval Id(int position)
        : m_position(position)
    {
    }
    template <std::integral Number>
    constexpr explicit Id(Number position)
        : m_position(uint32_t(position))
    {
    }

    [[gnu::always_inline]] constexpr operator uint32_t() const { return m_position; }

    constexpr Id& operator++()
    {
        ++m_position;
        return *this;
    }

    template <typename Other>
        requires(!std::same_as<Other, Tag>)
    bool operator==(Id<Other>) const = delete;

private:
    uint32_t m_position;
};

} // namespace emberglass
