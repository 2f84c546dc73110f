#include "export/boxwords.h"

#include "base/parallel.h"
#include "base/printable.h"
#include "flame/captions.h"
#include "flame/shortening.h"

namespace emberglass {

BoxWords::BoxWords(const CallTree& tree)
    : m_tree(tree)
{
}

size_t BoxWords::nameIndex(const Node& node)
{
    if (node.depth == 0)
        return 0;
    const size_t index = hiddenNameIndex(m_tree.labelId(node));
    if (!m_named[index].isDrawn) // Once it is worked out, threads only read.
        m_named[index].isDrawn = true;
    return index;
}

size_t BoxWords::hiddenNameIndex(LabelId label)
{
    return cached(m_nameIndexes, label, [&] {
        m_named.push_back({label, false});
        return m_named.size() - 1;
    });
}

size_t BoxWords::weightsIndex(const Node& node)
{
    const std::array key = {m_tree.total(node), m_tree.self(node), m_tree.samples(node).value_or(Weights())};
    return cached(m_weightsIndexes, key, [&] {
        m_weighed.push_back(node);
        return m_weighed.size() - 1;
    });
}

void BoxWords::workOut(const std::stop_token& stop)
{
    constexpr size_t sliceSize = 256;
    m_names.resize(m_named.size());
    m_weights.resize(m_weighed.size());
    m_names[0] = {nameOf(m_tree, m_tree.root())};
    parallelSlices(m_names.size() + m_weights.size(), sliceSize, stop, [&](size_t begin, size_t end, size_t) {
        for (size_t index = std::max<size_t>(begin, 1); index < end; ++index) {
            if (index >= m_names.size()) {
                const Node& node = m_weighed[index - m_names.size()];
                m_weights[index - m_names.size()] = describeWeights(m_tree, node, m_tree.self(node));
                continue;
            }
            const std::string_view name = m_tree.labels()[m_named[index].label].name;
            m_names[index] = m_named[index].isDrawn ? shorterForms(name) : QStringList{printable(name)};
        }
    });
}

} // namespace emberglass
