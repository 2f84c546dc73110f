#include "export/foldedwriter.h"

#include "profile/printable.h"

#include <QIODevice>

namespace emberglass {

void writeFolded(const CallTree& tree, QIODevice& output, bool toTerminal)
{
    std::vector<std::string> names(tree.labels().size());
    for (LabelId label = 0; label < names.size(); ++label) {
        std::string& name = names[label] = tree.labels()[label].name;
        std::ranges::replace(name, ';', ':');
        std::ranges::replace_if(name, [](char character) { return character == '\n' || character == '\r'; }, ' ');
        if (toTerminal)
            name = printable(std::string_view(name)).toStdString();
    }
    constexpr size_t batchSize = 1 << 18;
    std::string text;
    PathReader read(tree.paths());
    for (size_t row = 0; row < tree.paths().rows().size(); ++row) {
        if (tree.weightsOfRow(row).isZero())
            continue;
        for (const LabelId label : read(row))
            text.append(names[label]).push_back(';');
        text.back() = ' ';
        if (tree.scale().isComparison)
            text.append(tree.scale().exactText(tree.weightsOfRow(row).baseline)).push_back(' ');
        text.append(tree.scale().exactText(tree.weightsOfRow(row).value)).push_back('\n');
        if (text.size() < batchSize)
            continue;
        if (output.write(text.data(), qint64(text.size())) < 0)
            return;
        text.clear();
    }
    output.write(text.data(), qint64(text.size()));
}

} // namespace emberglass
