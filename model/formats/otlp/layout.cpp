#include "formats/otlp/layout.h"

#include <array>

namespace emberglass::otlp {
namespace {

struct Release {
    const schema::Schema& numbers;
    std::string_view names;
    TablesIn tablesIn;
};

/// In the order of Generation.
constexpr std::array releases = {
    Release{schema::v1_3, "1.3", TablesIn::Profile},
    Release{schema::v1_4, "1.4 or 1.5", TablesIn::Profile},
    Release{schema::v1_6, "1.6", TablesIn::Message},
    Release{schema::v1_7, "1.7", TablesIn::Dictionary},
    Release{schema::v1_8, "1.8", TablesIn::Dictionary},
    // A v1.8 message without the fields that moved is a v1.9 message too.
    Release{schema::v1_9, "1.8 or 1.9", TablesIn::Dictionary},
    Release{schema::v1_10, "1.10 or 1.11", TablesIn::Dictionary},
};

template <typename Holder>
schema::Dictionary tablesOf(const Holder& holder)
{
    return {.attributeTable = holder.attributeTable,
            .functions = holder.functions,
            .links = holder.links,
            .locations = holder.locations,
            .mappings = holder.mappings,
            .strings = holder.strings,
            .units = holder.units};
}

Layout layoutWith(const schema::Schema& numbers, Generation generation)
{
    Layout layout = {numbers};
    layout.releases = releases[size_t(generation)].names;
    layout.tablesIn = releases[size_t(generation)].tablesIn;
    layout.samplesAreSeries = layout.timesAreFixed = generation >= Generation::V18;
    layout.indicesAreOptional = generation > Generation::V13 && generation < Generation::V18;
    switch (layout.tablesIn) {
    case TablesIn::Profile: layout.tables = tablesOf(numbers.profile); break;
    case TablesIn::Message: layout.tables = tablesOf(numbers.profilesData); break;
    case TablesIn::Dictionary: layout.tables = numbers.dictionary;
    }
    layout.inlinePair = {numbers.pair.keyText, numbers.pair.keyIndex, numbers.pair.value};
    const schema::Attribute& attribute = numbers.attribute;
    layout.tablePair = attribute.value == 0
        ? layout.inlinePair
        : Layout::PairNumbers{0, attribute.keyIndex, attribute.value, attribute.unit};
    return layout;
}

} // namespace

Layout layoutOf(Generation generation)
{
    return layoutWith(releases[size_t(generation)].numbers, generation);
}

Layout jsonLayoutOf(Generation generation)
{
    Layout layout = layoutWith(schema::json, generation);
    if (layout.samplesAreSeries) // The renumberings since v1.8 do not show in JSON.
        layout.releases = "1.8 or later";
    if (generation != Generation::V13)
        layout.container = {};
    layout.timesAreFixed = true;
    layout.tablePair.keyText = layout.inlinePair.keyText;
    return layout;
}

} // namespace emberglass::otlp
