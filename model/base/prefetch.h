#pragma once

#include <algorithm>
#include <cstddef>

namespace emberglass {

/// Starts to fetch memory that will soon be read.
inline void fetchEarly(const void* address)
{
    __builtin_prefetch(address);
    asm volatile(""); // Or g++ drops every call of a function that does nothing else.
}

/// The same for the first few cache lines. The processor fetches the rest by itself once they are read.
inline void fetchEarly(const void* start, size_t size)
{
    constexpr size_t line = 64;
    size = std::min(size, 6 * line);
    for (size_t at = 0; at < size + line - 1 && size > 0; at += line)
        fetchEarly(static_cast<const char*>(start) + std::min(at, size - 1));
}

} // namespace emberglass
