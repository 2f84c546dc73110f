#pragma once

#include "formats/common/framepruner.h"
#include "formats/common/reader.h"
#include "formats/otlp/layout.h"
#include "profile/attributesets.h"

namespace emberglass::otlp {

using KeyValues = std::vector<KeyValue>;

[[noreturn]] void failOnIndex(const char* table, uint64_t index, size_t size);

/// One of a message's tables. Index 0 is looked up like any other, since not every producer keeps that entry empty.
template <typename Entry>
struct Table {
    const char* name;
    std::vector<Entry> entries = {};

    const Entry& operator[](uint64_t index) const
    {
        static const Entry none = {};
        if (index < entries.size()) [[likely]]
            return entries[index];
        if (index != 0)
            failOnIndex(name, index, entries.size());
        return none;
    }
};

/// The tables of a message, or of an early profile, as ids of the builder. Once made, any thread may use it.
class Dictionary {
public:
    /// `holders` are the encoded messages that have the tables as their fields.
    Dictionary(std::span<const std::string_view> holders, const Layout& layout, ReadContext& context,
               FramePruner pruner = {});

    void appendAttributes(std::span<const uint64_t> indices, KeyValues& pairs) const;
    /// Appends the KeyValue messages in field `number` of `message`.
    void appendKeyValues(std::string_view message, uint32_t number, KeyValues& pairs) const;
    /// The pprof label that v1.3 still has.
    void appendLabel(std::string_view label, KeyValues& pairs) const;
    /// `leafFirst` holds positions in the location table. The result is root first, and lies in `scratch`.
    [[nodiscard]] std::span<const LocationId> locationsOf(std::span<const uint64_t> leafFirst,
                                                          Buffer<LocationId>& scratch) const;

    Table<StringId> strings = {"string"};
    Table<FramePruner::Location> locations = {"location"};
    Table<KeyValues> links = {"link"};
    Table<StackId> stacks = {"stack"};

private:
    void appendPair(std::string_view pair, const Layout::PairNumbers& numbers, const std::string& prefix, int depth,
                    KeyValues& pairs) const;
    void appendValue(std::string_view value, const std::string& key, StringId unit, int depth, KeyValues& pairs) const;
    void readAttributes(std::span<const std::string_view> attributes, std::span<const std::string_view> units);
    void readStacks(std::span<const std::string_view> encoded);
    [[nodiscard]] KeyValues readLink(std::string_view bytes) const;
    [[nodiscard]] MappingId readMapping(std::string_view bytes) const;
    [[nodiscard]] FunctionId readFunction(std::string_view bytes);
    [[nodiscard]] FramePruner::Location readLocation(std::string_view bytes);
    [[nodiscard]] Frame frameOfType(StringId frameType);

    const Layout& m_layout;
    ReadContext& m_context;
    ProfileBuilder& m_builder;
    Table<KeyValues> m_attributes = {"attribute"}; ///< A nested value gives several pairs, and an empty one none.
    Table<MappingId> m_mappings = {"mapping"};
    Table<FunctionId> m_functions = {"function"};
    FramePruner m_pruner;
    StringId m_frameTypeKey = 0;
    HashMap<StringId, Frame> m_frameTypes;
    std::vector<Frame> m_frames;
    std::vector<uint64_t> m_indices;
};

} // namespace emberglass::otlp
