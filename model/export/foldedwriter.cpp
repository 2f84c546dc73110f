#include "export/foldedwriter.h"

#include "base/decimal.h"
#include "base/printable.h"
#include "formats/folded/folded.h"
#include "formats/registry.h"

#include <QIODevice>

namespace emberglass {
namespace {

std::vector<std::string> foldedNames(const Labels& labels, bool toTerminal)
{
    std::vector<std::string> names(labels.size());
    for (LabelId label = 0; label < names.size(); ++label) {
        std::string& name = names[label] = labels[label].name;
        std::ranges::replace(name, ';', ':');
        std::ranges::replace_if(name, [](char character) { return character == '\n' || character == '\r'; }, ' ');
        if (toTerminal)
            name = printable(std::string_view(name)).toStdString();
    }
    return names;
}

/// Whether a line would be taken for a comment or be trimmed, or the end of every name for a weight.
bool hasMisleadingNames(const CallTree& tree, const std::vector<std::string>& names)
{
    bool allEndInNumbers = !tree.scale().isComparison && tree.weighedRows(0, tree.root().end) > 0;
    for (uint32_t row = 0; row < tree.root().end; ++row) {
        if (tree.weightsOfRow(row).isZero())
            continue;
        const std::string_view leaf = names[tree.paths().rows()[row].own().back()];
        const size_t space = leaf.find_last_of(" \t");
        if (space != std::string_view::npos && space + 1 == leaf.size())
            return true;
        allEndInNumbers
            = allEndInNumbers && space != std::string_view::npos && looksLikeDecimal(leaf.substr(space + 1));
    }
    return allEndInNumbers || std::ranges::any_of(tree.children(tree.root()), [&](const Node& root) {
               const std::string& name = names[tree.labelId(root)];
               return name.starts_with("# ") || name == "#";
           });
}

} // namespace

void writeFolded(const CallTree& tree, QIODevice& output, bool toTerminal)
{
    const std::vector<std::string> names = foldedNames(tree.labels(), toTerminal);
    std::string text;
    bool isFirst = true;
    const auto flush = [&](bool isLast) {
        // Other tools read plain stacks, so only those that we would misread ourselves get the marker.
        if (std::exchange(isFirst, false) && !text.empty()
            && (hasMisleadingNames(tree, names) || !isTakenForFolded({text, text.size() + !isLast})))
            text.insert(0, foldedMarker(1 + tree.scale().isComparison) + '\n');
        const bool succeeded = output.write(text.data(), qint64(text.size())) >= 0;
        text.clear();
        return succeeded;
    };
    constexpr size_t batchSize = 1 << 18;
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
        if (text.size() >= batchSize && !flush(false))
            return;
    }
    flush(true);
}

} // namespace emberglass
