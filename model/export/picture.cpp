#include "export/picture.h"

#include "base/printable.h"
#include "flame/captions.h"
#include "flame/shortening.h"

namespace emberglass {
namespace {

QStringList wrapped(const QString& text, double room)
{
    QStringList lines = {{}};
    for (const QString& word : text.split(' ')) {
        if (!lines.back().isEmpty() && estimatedWidth(lines.back() + word) > room)
            lines << QString();
        lines.back() += fittingForm({word}, room, estimatedWidth) + ' ';
    }
    return lines;
}

double emsOf(QChar character)
{
    if (QStringView(u"ijlftrI.,:;!|'/()[] -").contains(character))
        return 0.37;
    if (character.unicode() >= 0x2000 || QStringView(u"mwMW@%<>=+").contains(character))
        return 1;
    return character.isUpper() ? 0.73 : 0.63;
}

} // namespace

Picture::Picture(const Result& result, const ExportOptions& options)
    : title(options.title.isEmpty() ? titleOf(result.profile()) : printable(options.title))
    , colors{result.view.colors, options.isDark}
    , width(options.width)
{
    const CallTree& tree = *result.tree();
    const Node zoomed = tree.follow(result.view.zoom);
    zoomDepth = zoomed.depth;
    viewport = options.viewport.value_or(Viewport::of(tree, zoomed));
    boxes = layOutFlame(tree, viewport, graphWidth());
    constexpr double boldness = 1.15;
    title = fittingForm({title}, graphWidth() * fontSize / (titleFontSize * boldness), estimatedWidth);
    captionLines = wrapped(captionOf(result), graphWidth());
    for (const QString& note : result.notes)
        captionLines += wrapped(printable(note), graphWidth());
    graphTop = captionBaseline(captionLines.size() - 1) + 12;
    const int graphHeight = rowCount(boxes) * lineHeight;
    rows
        = {double(result.view.icicle ? graphTop : graphTop + graphHeight - lineHeight), lineHeight, result.view.icicle};
    height = graphTop + graphHeight + lineHeight + 2 * margin;
}

double estimatedWidth(const QString& text)
{
    static const auto ascii = [] {
        std::array<double, 128> widths = {};
        for (size_t unit = 0; unit < widths.size(); ++unit)
            widths[unit] = emsOf(QChar(char16_t(unit)));
        return widths;
    }();
    double ems = 0;
    for (const QChar character : text)
        ems += character.unicode() < ascii.size() ? ascii[character.unicode()] : emsOf(character);
    return ems * Picture::fontSize;
}

} // namespace emberglass
