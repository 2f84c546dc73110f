#pragma once

#include "flame/layout.h"
#include "query/search.h"

#include <QColor>

namespace emberglass {

/// Gives each box its colour, the same in the window and in every export.
struct FlameColors {
    ColorScheme scheme = ColorScheme::Module;
    bool isDark = false;

    [[nodiscard]] QColor ofLabel(const Label& label) const;
    /// By a change as a part of the larger total, so that what matters to the whole stands out. Blue and orange stay
    /// apart in every common kind of colour blindness.
    [[nodiscard]] QColor ofChange(double change) const;
    [[nodiscard]] QColor ofState(ThreadState state) const;
    /// Whether boxes take the colour of their main state, which comes before that of their package.
    [[nodiscard]] bool goByState(const WeightScale& scale) const
    {
        return scale.threadStates != 0 && scheme == ColorScheme::Module;
    }
    [[nodiscard]] QColor faded(const QColor& color) const;
    [[nodiscard]] QColor match() const;
    [[nodiscard]] QColor filler() const;
    [[nodiscard]] QColor background() const;
    [[nodiscard]] QColor text() const;

    /// What the colours mean, where they are not by name.
    [[nodiscard]] std::vector<std::pair<QString, QColor>> legend(const WeightScale& scale,
                                                                 bool withFillers = false) const;
};

/// The colours of one tree's boxes. It remembers those of labels, since each takes hashes and a conversion.
class BoxFills {
public:
    BoxFills(const FlameColors& colors, const CallTree& tree)
        : m_colors(colors)
        , m_tree(tree)
    {
    }

    /// With the search's highlights, and with the ancestors of the zoomed node faded.
    [[nodiscard]] QColor shown(const FlameBox& box, const SearchHits* search, uint32_t zoomDepth);
    /// By the label or, in a comparison, by the change in total as far as sampling noise does not explain it.
    [[nodiscard]] QColor own(const Node& node);

private:
    FlameColors m_colors;
    const CallTree& m_tree;
    HashMap<LabelId, QColor> m_ofLabels;
};

[[nodiscard]] QColor blend(const QColor& from, const QColor& to, double part);

} // namespace emberglass
