#include "base/error.h"
#include "export/picture.h"

#include <QImage>
#include <QPainter>

namespace emberglass {

QImage renderImage(const Result& answer, const ExportOptions& options)
{
    const ResultPtr drawn = whatIsDrawn(answer, options);
    const Result& result = *drawn;
    const Picture picture(result, options);
    constexpr int greatestSide = 32'000; // QPainter's coordinates end just above this.
    const int scale = std::max(picture.width, picture.height) * 2 <= greatestSide ? 2 : 1;
    if (picture.height > greatestSide)
        throw Error(Tr::tr("The picture is higher than the limit of %1 pixels. Collapse recursion, or export SVG.")
                        .arg(greatestSide));
    QImage image(picture.width * scale, picture.height * scale, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.setDevicePixelRatio(scale);
    image.fill(picture.colors.background());

    QPainter painter(&image);
    painter.translate(Picture::margin, 0);
    painter.setPen(picture.colors.text());
    QFont font;
    font.setPixelSize(Picture::titleFontSize);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(0, Picture::titleBaseline, picture.title);
    font.setPixelSize(Picture::fontSize);
    font.setBold(false);
    painter.setFont(font);
    for (qsizetype line = 0; line < picture.captionLines.size(); ++line)
        painter.drawText(0, Picture::captionBaseline(line), picture.captionLines[line]);
    FlamePainter flame;
    flame.colors = picture.colors;
    flame.paint(painter, *result.tree(), picture.boxes, picture.rows, result.search.get(), picture.zoomDepth);
    flame.paintLegend(painter, result.scale(), picture.graphWidth(), picture.footerTop(), picture.hasFillers);
    return image;
}

} // namespace emberglass
