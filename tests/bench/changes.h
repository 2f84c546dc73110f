#pragma once

#include "filter/editing.h"
#include "query/query.h"

namespace emberglass {

/// Calls `time(name, change)` for each kind of change that a user can make to the view of `first`.
inline void forEachChange(const Result& first,
                          const std::function<void(const char*, const std::function<void(View&)>&)>& time)
{
    const EventType& type = *first.events().type;
    const CallTree& tree = *first.topDown;
    const Node widest = tree.widestChild(tree.root()).value();
    if (const auto text = std::ranges::find(type.attributes, ValueKind::Text, &Attribute::kind);
        text != type.attributes.end()) {
        time("filter", [&](View& view) { view.choice.where = "not " + keyLiteral(text->key) + " ~ \"[23]$\""; });
        time("group", [&](View& view) { view.shape.groupBy = {text->key}; });
    }
    if (type.hasTimes())
        time("time range", [&](View& view) { view.choice.range.from = type.lastTime / 2; });
    time("measure", [&](View& view) {
        view.choice.measure = type.defaultMeasure == eventCountMeasure ? type.measures().back() : "events";
    });
    time("search", [](View& view) { view.search = {"[dt]1|get", true}; });
    time("zoom", [&](View& view) { view.zoom = tree.pathOf(widest); });
    time("invert", [](View& view) { view.inverted = true; });
    time("hide", [](View& view) { view.shape.transforms = {{Transform::Kind::Hide, "^(pkg1|java.util)"}}; });
    time("focus",
         [&](View& view) { view.shape.transforms = {Transform::of(Transform::Kind::Focus, tree.label(widest).name)}; });
}

} // namespace emberglass
