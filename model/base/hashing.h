#pragma once

#include "base/buffer.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace emberglass {

constexpr uint64_t goldenRatio = 0x9E3779B97F4A7C15;

/// Spreads every bit of two words over the result.
[[nodiscard]] inline uint64_t mixed(uint64_t first, uint64_t second = 0)
{
    const auto fold = [](uint64_t left, uint64_t right) {
        __extension__ const auto product = static_cast<unsigned __int128>(left) * right;
        return uint64_t(product) ^ uint64_t(product >> 64);
    };
    return fold(fold(first, goldenRatio) + second, goldenRatio);
}

/// Hashes text, and plain values and vectors of them, by their bytes.
struct ByteHash {
    using is_avalanching = void;
    using is_transparent = void;

    size_t operator()(std::string_view text) const { return XXH3_64bits(text.data(), text.size()); }

    template <typename T>
        requires std::has_unique_object_representations_v<T> && (!std::is_convertible_v<T, std::string_view>)
    size_t operator()(const T& value) const
    {
        if constexpr (std::array<uint64_t, 2> words = {}; sizeof value <= sizeof words) {
            std::memcpy(words.data(), &value, sizeof value);
            return mixed(words[0], words[1]);
        } else {
            return XXH3_64bits(&value, sizeof value);
        }
    }

    template <typename T>
        requires std::has_unique_object_representations_v<T>
    size_t operator()(const std::vector<T>& values) const
    {
        return XXH3_64bits(values.data(), values.size() * sizeof(T));
    }
};

template <typename Key, typename Value>
using HashMap
    = boost::unordered_flat_map<Key, Value, ByteHash, std::equal_to<>, BulkAllocator<std::pair<const Key, Value>>>;

template <typename Key>
using HashSet = boost::unordered_flat_set<Key, ByteHash, std::equal_to<>, BulkAllocator<Key>>;

template <typename Map, typename Key, typename Make>
[[gnu::noinline]] typename Map::mapped_type& insertMade(Map& map, const Key& key, Make& make)
{
    return map.emplace(typename Map::key_type(key), make()).first->second;
}

/// The value under `key`, which `make` computes the first time. `make` must not touch `map`.
template <typename Map, typename Key, typename Make>
inline typename Map::mapped_type& cached(Map& map, const Key& key, Make&& make)
{
    if (const auto found = map.find(key); found != map.end()) [[likely]]
        return found->second;
    return insertMade(map, key, make);
}

template <typename Map, typename Key>
[[nodiscard]] typename Map::mapped_type valueOr(const Map& map, const Key& key, typename Map::mapped_type fallback = {})
{
    const auto found = map.find(key);
    return found == map.end() ? fallback : found->second;
}

} // namespace emberglass
