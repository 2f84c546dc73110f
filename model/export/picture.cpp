#include "export/picture.h"

#include "base/error.h"
#include "base/printable.h"
#include "base/tr.h"
#include "flame/captions.h"
#include "flame/changewords.h"
#include "flame/shortening.h"
#include "query/analyses/flamechart.h"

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

QStringList explainComparison(const Result& result, const std::stop_token& stop)
{
    constexpr size_t mostPlaces = 3;
    const ChangeReport changes = findChanges(result, stop);
    QStringList places;
    for (const Place& place : changes.clearPlaces(mostPlaces))
        places << describePlace(result, place);
    // In the order of Widths.
    const std::array widths
        = {Tr::tr("A box is as wide as its weights before and after together."),
           Tr::tr("A box is as wide as its weight after."), Tr::tr("A box is as wide as its weight before.")};
    return {places.isEmpty() ? describeNoChange(changes) : Tr::tr("What changed most: %1.").arg(places.join("; ")),
            Tr::tr("Orange grew, and blue shrank.") + ' ' + widths[size_t(result.view.widths)]};
}

/// A still picture is seen from its top, so a thin tower must not push the graph out of sight. Returns how many rows
/// it took off.
int cutThinTop(std::vector<FlameBox>& boxes, double width, uint32_t zoomDepth)
{
    constexpr int rowsOnScreen = 40;
    constexpr double leastFilled = 0.1;
    const int allRows = rowCount(boxes);
    int kept = std::min(allRows, rowsOnScreen + int(zoomDepth));
    for (; kept < allRows; ++kept) {
        double filled = 0;
        for (const FlameBox& box : boxesInRows(boxes, kept, kept))
            filled += box.isFiller ? 0 : box.width;
        if (filled < leastFilled * width)
            break;
    }
    boxes.resize(boxesInRows(boxes, 0, kept - 1).size());
    return allRows - kept;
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
    paragraphs = captionOf(result);
    if (result.scale().isComparison)
        paragraphs += explainComparison(result, options.stop);
    for (const QString& note : result.notes)
        paragraphs << printable(note);
    QStringList onlyStill = {describeSearch(result)};
    if (const int cut = result.view.icicle ? 0 : cutThinTop(boxes, graphWidth(), zoomDepth); cut > 0)
        onlyStill << Tr::tr("This picture leaves out the top %L1 rows, whose frames are few and thin.").arg(cut);
    onlyStill.removeAll(QString());
    for (const QString& paragraph : paragraphs + onlyStill)
        captionLines += wrapped(paragraph, graphWidth());
    hasFillers = std::ranges::any_of(boxes, &FlameBox::isFiller);
    graphTop = captionBaseline(captionLines.size() - 1) + 12;
    const int graphHeight = rowCount(boxes) * lineHeight;
    rows
        = {double(result.view.icicle ? graphTop : graphTop + graphHeight - lineHeight), lineHeight, result.view.icicle};
    height = graphTop + graphHeight + lineHeight + 2 * margin;
}

ResultPtr whatIsDrawn(const Result& result, const ExportOptions& options)
{
    if (!options.isChart)
        return std::make_shared<const Result>(result);
    if (ResultPtr chart = flameChartOf(result, options.chartThread, options.stop).result)
        return chart;
    throw UsageError(Tr::tr("A flame chart needs single events with times, and this view has none."));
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
