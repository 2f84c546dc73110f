#include "export/pagedata.h"

#include "base/printable.h"
#include "base/tr.h"
#include "export/thinframes.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <charconv>

namespace emberglass {
namespace {

void appendNumbers(std::string& text, std::initializer_list<int64_t> numbers)
{
    for (const int64_t number : numbers) {
        std::array<char, 24> digits = {};
        text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr).push_back(' ');
    }
}

QJsonObject wordsOfPage(const Result& result)
{
    const bool isOfBoth = result.scale().isComparison && result.view.widths == Widths::Both;
    return {{"search", Tr::tr("Search frames")},
            {"regex", Tr::tr("Search with a regular expression")},
            {"matched", isOfBoth ? Tr::tr("%1 of both sides") : Tr::tr("%1 of the total")},
            {"noMatch", Tr::tr("no match")},
            {"tryRegex", Tr::tr("no match; .* takes it as a regular expression")},
            {"lessThan", Tr::tr("no match in this file; less than %1")},
            {"invalid", Tr::tr("The regular expression is not valid: %1")},
            {"reset", Tr::tr("Reset zoom")},
            {"about", Tr::tr("About this picture")},
            {"graph", Tr::tr("Flame graph")},
            {"filler", Tr::tr("Frames too thin to draw: %1 of the width")},
            {"hint", Tr::tr("Click a box to zoom. Or use the arrow keys and Enter; Esc zooms out, and / searches.")}};
}

} // namespace

PageData::PageData(const Result& result, const ExportOptions& options, const Picture& picture, BoxWords& words)
    : m_result(result)
    , m_tree(*result.tree())
    , m_picture(picture)
    , m_words(words)
{
    // A millionth of what is shown at first, as far as a script's numbers stay exact.
    const Viewport whole = Viewport::of(m_tree, m_tree.root());
    const Viewport first = picture.viewport.span() > 0 ? picture.viewport : whole;
    m_span = whole.span() > 0 ? std::round(std::min(1e6 * whole.span() / first.span(), 1e15)) : 1;
    const double leastPart = options.leastWidth / picture.graphWidth();
    const std::vector<FlameBox> boxes = layOutFlame(m_tree, whole, m_span, leastPart * m_span, ~0U, first);
    encodeBoxes(boxes, words);
    encodeThinFrames(boxes, leastPart * whole.span(), words);
}

int64_t PageData::scaled(Offset offset) const
{
    return std::llround(offset / m_tree.width(m_tree.root()) * m_span);
}

/// Six numbers a box: rows down from the box before it, left edge from that box's, width, name (-1 for a filler),
/// weights, colour.
void PageData::encodeBoxes(std::span<const FlameBox> boxes, BoxWords& words)
{
    const FlameColors& colors = m_picture.colors;
    const Node zoomed = m_tree.follow(m_result.view.zoom);
    BoxFills fills(colors, m_tree);
    HashMap<QRgb, qsizetype> colorIndexes;
    int64_t lastRow = 0;
    int64_t lastLeft = 0;
    for (const FlameBox& box : boxes) {
        const QColor color = box.isFiller ? colors.filler() : fills.own(box.node);
        const qsizetype colorIndex = cached(colorIndexes, color.rgb(), [&] {
            m_colors << QJsonArray{color.name(), colors.faded(color).name()};
            return m_colors.size() - 1;
        });
        const int64_t left = scaled(m_tree.offset(box.node.begin));
        appendNumbers(m_boxes,
                      {box.node.depth - std::exchange(lastRow, box.node.depth), left - std::exchange(lastLeft, left),
                       scaled(m_tree.offset(box.node.end)) - left,
                       box.isFiller ? -1 : int64_t(words.nameIndex(box.node)),
                       box.isFiller ? 0 : int64_t(words.weightsIndex(box.node)), colorIndex});
        if (!box.isFiller && box.node == zoomed)
            m_zoomed = &box - boxes.data();
    }
}

/// For each stack: its filler from that of the stack before it, its width (0 for one step), how many names it shares
/// with that stack, how many follow, and those.
void PageData::encodeThinFrames(std::span<const FlameBox> boxes, double leastWidth, BoxWords& words)
{
    const ThinFrames thin = thinFramesOf(m_tree, boxes, leastWidth);
    m_thinStep = thin.step > 0 ? thin.step / m_tree.width(m_tree.root()) * m_span : 0;
    const ThinFrames::Stack none;
    for (const ThinFrames::Stack* last = &none; const ThinFrames::Stack& stack : thin.stacks) {
        const auto own = std::ranges::mismatch(stack.labels, last->labels).in1;
        appendNumbers(m_thinStacks,
                      {int64_t(stack.filler - last->filler), thin.step > 0 ? 0 : scaled(stack.to) - scaled(stack.from),
                       own - stack.labels.begin(), stack.labels.end() - own});
        for (const LabelId label : std::span(own, stack.labels.end()))
            appendNumbers(m_thinStacks, {int64_t(words.hiddenNameIndex(label))});
        last = &stack;
    }
}

QString PageData::packed() const
{
    const FlameColors& colors = m_picture.colors;
    QString names; // One text is far quicker to write than many. A printable name has no control character.
    for (const QStringList& forms : m_words.names())
        names.append(forms.join('\t')).append('\n');
    QJsonArray legend;
    for (const auto& [name, color] : colors.legend(m_tree.scale(), !m_thinStacks.empty()))
        legend << QJsonArray{name, color.name()};
    const bool hasBoxes = !m_boxes.empty();
    const QJsonObject page = {{"margin", Picture::margin},
                              {"row", Picture::lineHeight},
                              {"font", Picture::fontSize},
                              {"background", colors.background().name()},
                              {"ink", colors.text().name()},
                              {"match", colors.match().name()},
                              {"thinMatch", blend(colors.match(), colors.filler(), 0.5).name()},
                              {"icicle", m_picture.rows.isIcicle},
                              {"zoomed", m_zoomed},
                              {"from", hasBoxes ? qint64(scaled(m_picture.viewport.from)) : 0},
                              {"to", hasBoxes ? qint64(scaled(m_picture.viewport.to)) : 0},
                              {"title", m_picture.title},
                              {"caption", QJsonArray::fromStringList(m_picture.paragraphs)},
                              {"legend", legend}};
    const Search& search = m_result.view.search;
    const QJsonObject data = {
        {"page", page},
        {"words", wordsOfPage(m_result)},
        {"search", QJsonObject{{"text", search.text}, {"isRegex", search.isRegex}, {"share", m_result.search->share}}},
        {"names", names},
        {"weights", QJsonArray::fromStringList({m_words.weights().begin(), m_words.weights().end()})},
        {"colors", m_colors},
        {"boxes", QLatin1String(m_boxes.data(), qsizetype(m_boxes.size()))},
        {"thinStacks", QLatin1String(m_thinStacks.data(), qsizetype(m_thinStacks.size()))},
        {"thinStep", m_thinStep}};
    constexpr int lengthBytes = 4; // Qt puts these before zlib's stream.
    return QString::fromLatin1(
        qCompress(QJsonDocument(data).toJson(QJsonDocument::Compact), 3).mid(lengthBytes).toBase64());
}

} // namespace emberglass
