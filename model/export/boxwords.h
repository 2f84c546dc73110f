#pragma once

#include "query/calltree.h"

#include <QStringList>

#include <stop_token>

namespace emberglass {

/// The names and the descriptions of weights that an SVG needs, each once. Words take most of a picture's time, so they
/// are first numbered, and then worked out together on all cores.
class BoxWords {
public:
    explicit BoxWords(const CallTree& tree);

    /// A position in `names`. 0 is the root's.
    size_t nameIndex(const Node& node);
    /// For a name that is never drawn, and so needs no shorter forms.
    size_t hiddenNameIndex(LabelId label);
    size_t weightsIndex(const Node& node);

    void workOut(const std::stop_token& stop);

    /// Each name, and then its shorter forms.
    [[nodiscard]] const std::vector<QStringList>& names() const { return m_names; }
    [[nodiscard]] const std::vector<QString>& weights() const { return m_weights; }

private:
    struct Name {
        LabelId label;
        bool isDrawn;
    };

    const CallTree& m_tree;
    HashMap<LabelId, size_t> m_nameIndexes;
    HashMap<std::array<Weights, 3>, size_t> m_weightsIndexes; ///< By total, self and samples.
    std::vector<Name> m_named = {{}};
    std::vector<Node> m_weighed;
    std::vector<QStringList> m_names;
    std::vector<QString> m_weights;
};

} // namespace emberglass
