#pragma once

#include "formats/common/textcache.h"
#include "profile/builder.h"

namespace emberglass {

/// One worker's memory of what a builder gave it. Asking again would make the cores take turns at the builder's lock.
class alignas(64) CodeCache {
public:
    explicit CodeCache(ProfileBuilder& builder)
        : m_builder(builder)
    {
    }

    StringId string(std::string_view text)
    {
        const TextCache<StringId>::Key key(text);
        if (const auto* known = m_strings.find(key))
            return known->meaning;
        constexpr size_t mostStrings = 1 << 15; // More would not stay in the processor's cache.
        if (++m_stringCount % mostStrings == 0)
            m_strings = {};
        return m_strings.insert(key, m_builder.string(text))->meaning;
    }
    MappingId mapping(std::string_view fileName)
    {
        const StringId name = string(fileName);
        return cached(m_mappings, name, [&] { return m_builder.mapping({.fileName = name}); });
    }
    FunctionId function(const Function& function)
    {
        return cached(m_functions, function, [&] { return m_builder.function(function); });
    }
    LocationId location(MappingId mapping, const Frame& frame)
    {
        return cached(m_locations, PlacedFrame{frame, mapping},
                      [&] { return m_builder.location(mapping, 0, {&frame, 1}); });
    }

private:
    struct PlacedFrame {
        Frame frame;
        MappingId mapping;

        bool operator==(const PlacedFrame&) const = default;
    };

    ProfileBuilder& m_builder;
    TextCache<StringId> m_strings;
    size_t m_stringCount = 0;
    HashMap<StringId, MappingId> m_mappings;
    HashMap<Function, FunctionId> m_functions;
    HashMap<PlacedFrame, LocationId> m_locations;
};

} // namespace emberglass
