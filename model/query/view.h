#pragma once

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace emberglass {

/// In ns from the profile's start. `to` is exclusive.
struct TimeRange {
    std::optional<int64_t> from;
    std::optional<int64_t> to;

    [[nodiscard]] bool isSet() const { return from || to; }
    bool operator==(const TimeRange&) const = default;
};

/// Which events count, and by how much. An empty type or measure stands for the natural one.
struct EventChoice {
    std::string type;
    std::string measure;
    QString where;
    TimeRange range;

    bool operator==(const EventChoice&) const = default;
};

struct Transform {
    enum class Kind { Focus, Drop, Root, Hide, FocusModule, HideModule, CollapseRecursion };
    Kind kind = Kind::Focus;
    std::string pattern = {};

    /// A transform of exactly one function or module.
    [[nodiscard]] static Transform of(Kind kind, std::string_view name);
    /// For people: "hide java.util".
    [[nodiscard]] QString description() const;
    bool operator==(const Transform&) const = default;
};

enum class Granularity { Function, Line, File, Mapping, Module };

/// How stacks become paths of boxes.
struct Shape {
    std::vector<Transform> transforms; ///< Applied in order.
    std::vector<std::string> groupBy;
    Granularity by = Granularity::Function;
    bool showsHidden = false;
    bool usesRecordedNames = false;

    /// Else a box stands for many functions, and neighbours in the same one merge.
    [[nodiscard]] bool hasBoxPerFrame() const { return by == Granularity::Function || by == Granularity::Line; }
    bool operator==(const Shape&) const = default;
};

struct Search {
    QString text;
    bool isRegex = false;

    /// As `--search` takes it.
    [[nodiscard]] std::string expression() const;
    /// The same for a Pattern. A search matches in any case, unless its expression has `(?-i)`.
    [[nodiscard]] std::string pattern() const { return "(?i)" + expression(); }
    bool operator==(const Search&) const = default;
};

/// The names from the root to a node. Unlike a node, it keeps its meaning under a new filter.
using FramePath = std::vector<std::string>;

enum class Widths { Both, After, Before };
enum class ColorScheme { Module, Kind, Hot };

/// All that decides a picture.
struct View {
    EventChoice choice;
    std::optional<EventChoice> baseline;
    bool comparesShares = false;
    Widths widths = Widths::Both;
    Shape shape;
    bool inverted = false;

    FramePath zoom;
    Search search;
    bool icicle = false;
    ColorScheme colors = ColorScheme::Module;

    /// The baseline. If there was none, it starts with the view's own filter and time range.
    EventChoice& ensureBaseline()
    {
        return baseline ? *baseline : baseline.emplace(EventChoice{{}, {}, choice.where, choice.range});
    }
    bool operator==(const View&) const = default;
};

/// What the user has picked: a node of one of the two trees or, with no path, a function wherever it is.
struct FrameSelection {
    std::string name;
    FramePath path = {};
    bool inverted = false;
    uint32_t line = 0; ///< Where one event's frame was picked.

    [[nodiscard]] bool isEmpty() const { return name.empty(); }
    bool operator==(const FrameSelection&) const = default;
};

/// A regular expression that matches just `text`, and stays readable.
[[nodiscard]] std::string escapedForRegex(std::string_view text);
/// "from 1.5 s to 3 s"
[[nodiscard]] QString describeRange(const TimeRange& range);

} // namespace emberglass
