#include "flame/flamepainter.h"

#include "flame/captions.h"
#include "flame/shortening.h"

#include <QPainter>

#include <ranges>

namespace emberglass {

void FlamePainter::paint(QPainter& painter, const CallTree& tree, std::span<const FlameBox> boxes,
                         const FlameRows& rows, const SearchHits* search, uint32_t zoomDepth)
{
    constexpr size_t mostCachedNames = 20'000;
    if (m_forms.size() > mostCachedNames)
        m_forms.clear();
    if (std::exchange(m_font, painter.font()) != painter.font() || size_t(m_widths.size()) > mostCachedNames)
        m_widths.clear();
    const QFontMetricsF metrics(m_font);
    const auto widthOf = [&](const QString& text) {
        double& width = m_widths[text];
        return width > 0 ? width : width = metrics.horizontalAdvance(text);
    };
    BoxFills fills(colors, tree);
    const double baseline = std::round((rows.height - 1 + metrics.ascent() - metrics.descent()) / 2);
    painter.setPen(colors.text());
    for (const FlameBox& box : boxes) {
        const QRectF rect = rows.rect(box);
        painter.fillRect(rect, fills.shown(box, search, zoomDepth));
        if (box.isFiller || box.width < leastLabelledWidth)
            continue;
        const std::string_view name = tree.label(box.node).name;
        const QStringList forms = box.node.depth == 0 ? QStringList{nameOf(tree, box.node)}
                                                      : cached(m_forms, name, [&] { return shorterForms(name); });
        painter.drawText(QPointF(std::round(rect.left() + labelMargin), rect.top() + baseline),
                         fittingForm(forms, rect.width() - 2 * labelMargin, widthOf));
    }
}

void FlamePainter::paintLegend(QPainter& painter, const WeightScale& scale, double right, double top,
                               bool withFillers) const
{
    const QFontMetricsF metrics(painter.font());
    const auto entries = colors.legend(scale, withFillers);
    double left = right;
    painter.setPen(colors.text());
    for (const auto& [name, color] : entries | std::views::reverse) {
        const double width = std::ceil(metrics.horizontalAdvance(name)) + 4 * labelMargin;
        left -= width;
        const QRectF rect(left, top, width, metrics.height() + 2);
        painter.fillRect(rect, color);
        painter.drawText(rect, Qt::AlignCenter, name);
    }
}

} // namespace emberglass
